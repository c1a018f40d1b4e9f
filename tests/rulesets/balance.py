import os

from starshell.analysis.simulation import simulate
from starshell.referee.loading import load


def games(scenario, bots, count, seed=1):
    """Plays them, and prints the figures for docs/bots.md."""
    summary = simulate(load(scenario), bots, count, seed, jobs=os.cpu_count())
    print(f"\n{scenario}, {summary.bots}: {summary.wins}, {summary.draws} drawn")
    for name, measure in summary.measures.items():
        print(f"  {name}: mean {measure.mean:.2f}, median {measure.median:.2f}")
    return summary
