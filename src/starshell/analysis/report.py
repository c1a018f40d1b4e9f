"""A simulation's results in words and tables. The terminal, the report and the lab page all show these."""

from collections.abc import Callable, Iterator
from math import ceil

from msgspec import Struct

from starshell.analysis.chance import FALSE_ALARMS, mcnemar
from starshell.analysis.comparison import Comparison
from starshell.analysis.simulation import Summary, Varied
from starshell.analysis.tally import Measure, Score
from starshell.core.reading import plain
from starshell.core.tables import changes_in_words
from starshell.core.words import counted, listed


class Table(Struct):
    title: str
    headings: list[str]
    rows: list[list[str]]


class Findings(Struct):
    heading: str
    notes: list[str]
    verdict: list[str]
    tables: list[Table]


def findings(summary: Summary) -> Findings:
    each = f" for each value of {summary.vary.key}" if summary.vary else ""
    games = next(iter(summary.scores.values())).games
    heading = f"{summary.title}: {games:,} game{'s' * (games != 1)}{each}, from seed {summary.seed}"
    tables = [_wins(summary), _figures(summary)]
    if summary.vary:
        tables.insert(1, _changes(summary, summary.vary))
    verdict = _sweep_verdict(summary, summary.vary) if summary.vary else [_balance(summary)]
    return Findings(heading, list(_notes(summary)), verdict, tables)


def _notes(summary: Summary) -> Iterator[str]:
    if summary.games < summary.asked:
        yield f"Stopped after {summary.games:,} of {summary.asked:,} games."
    seated = [f"{summary.sides[side]} by {bot}" for side, bot in summary.bots.items()]
    yield f"Played by bots: {listed(seated)}. The figures measure them as well as the scenario."
    varied = plain(summary.vary.key).removeprefix("house.") if summary.vary else None
    if changes := changes_in_words(each for each in summary.house_rules if plain(each.key) != varied):
        yield f"House rules: {'; '.join(changes)}."


def _span(interval: tuple[float, float]) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}"


def _wins(summary: Summary) -> Table:
    rows = []
    for value, score in summary.scores.items():
        results = [(name, score.wins[side], score.win_intervals[side]) for side, name in summary.sides.items()]
        for name, wins, interval in (*results, ("Draws", score.draws, score.draw_interval)):
            rows.append([value, name, f"{wins:,}", f"{wins / score.games:.1%}", _span(interval)])
    headings = ["Value", "Side", "Wins", "Share", "95% interval"]
    first = 0 if summary.vary else 1
    return Table("Who wins", headings[first:], [row[first:] for row in rows])


def _named_figures(summary: Summary, score: Score) -> dict[str, Measure | None]:
    return {
        **{f"Units lost: {summary.sides[side]}": figure for side, figure in score.losses.items()},
        "Game length, in turns": score.turns,
        "Turn of first contact": score.contact_turn,
        f"Range at first contact ({summary.measure})": score.contact_range,
        **score.measures,
    }


def _mean(figure: Measure) -> str:
    return f"{figure.mean:.2f}" + ("" if figure.margin is None else f" ± {figure.margin:.2f}")


def _figures(summary: Summary) -> Table:
    scores = summary.scores
    columns: dict[str, tuple[Score, Callable[[Measure], str]]]
    if summary.vary:
        columns = {value: (score, _mean) for value, score in scores.items()}
    else:
        columns = {
            "Mean": (summary, _mean),
            "Median": (summary, lambda figure: f"{figure.median:g}"),
            "Least to most": (summary, lambda figure: f"{figure.least:g} to {figure.most:g}"),
        }
    cells = [(_named_figures(summary, score), shown) for score, shown in columns.values()]
    rows = [
        [name, *(shown(figure) if (figure := figures.get(name)) else "–" for figures, shown in cells)]
        for name in _named_figures(summary, summary)
    ]
    met = [f"{(each.contact_turn.games if each.contact_turn else 0) / each.games:.1%}" for each in scores.values()]
    rows.insert(len(summary.sides) + 1, ["Games with contact", *met, *[""] * (len(columns) - len(met))])
    return Table("How the games go (means, with 95% intervals)", ["Measure", *columns], rows)


def _changes(summary: Summary, vary: Varied) -> Table:
    rows = [
        [
            f"{each.before} to {each.after}",
            summary.sides[each.side],
            f"{each.change * 100:+.1f}",
            "more than noise" if each.more_than_noise else "could be noise",
            f"{each.gained:,} / {each.lost:,}",
            "< 0.001" if each.p < 0.001 else f"{each.p:.3f}",
        ]
        for each in vary.comparisons
    ]
    headings = ["Change", "Side", "Points", "Verdict", "Seeds gained / lost", "Adjusted p"]
    return Table("What a change does to the share of wins", headings, rows)


def _balance(summary: Summary) -> str:
    *_, (runner_up, fewer), (leader, more) = sorted(summary.wins.items(), key=lambda each: each[1])
    if not more:
        return "Every game was drawn."
    if mcnemar(more, fewer) < FALSE_ALARMS:
        return f"The edge is with {summary.sides[leader]}, by {more:,} wins to {fewer:,}: more than noise."
    return f"Neither side has a clear edge: {summary.wins[leader]:,} to {summary.wins[runner_up]:,} could be noise."


def _sweep_verdict(summary: Summary, vary: Varied) -> list[str]:
    def shift(each: Comparison) -> str:
        before, after = (vary.values[value] for value in (each.before, each.after))
        shares = [score.wins[each.side] / score.games for score in (before, after)]
        way = "rise" if each.change > 0 else "fall"
        return f"wins for {summary.sides[each.side]} {way} from {shares[0]:.0%} to {shares[1]:.0%}"

    real: dict[tuple[str, str], list[str]] = {}
    for each in vary.comparisons:
        if each.more_than_noise:
            real.setdefault((each.before, each.after), []).append(shift(each))
    if real:
        lines = [f"From {before} to {after}, {listed(shifts)}." for (before, after), shifts in real.items()]
        rest = ["The other differences could be noise."] * any(not each.more_than_noise for each in vary.comparisons)
        return [f"Changing {vary.key} makes a difference to who wins that is more than noise.", *lines, *rest]
    if not any(each.gained or each.lost for each in vary.comparisons):
        return [f"Changing {vary.key} made no difference to who won any game, so none that is more than noise."]
    hidden = ceil(100 * max(abs(end) for each in vary.comparisons for end in each.interval))
    return [
        f"Any difference that {vary.key} makes to who wins could be noise.",
        f"A real one of up to {counted(hidden, 'percentage point')} could be hiding. More games would narrow that.",
    ]
