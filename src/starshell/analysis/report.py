"""A simulation's results as tables: for the terminal, or as one page of HTML."""

from html import escape
from typing import NamedTuple

from starshell.analysis.simulation import Summary
from starshell.core.words import counted

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
body {{ font: 16px system-ui; margin: 2em }}
table {{ margin: 1em 0 }}
td, th {{ padding: .2em 1em .2em 0; text-align: left }}
</style>
<h1>{title}</h1>
{body}
</html>
"""


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


def heading(summary: Summary) -> str:
    return f"{summary.title}: {counted(summary.games, 'game')} from seed {summary.seed}"


def tables(summary: Summary) -> list[Table]:
    counts = [*((side, summary.bots[side], wins) for side, wins in summary.wins.items()), ("draws", "", summary.draws)]
    return [
        Table(
            ("Side", "Bot", "Wins", "Share"),
            [(side, bot, str(n), f"{n / summary.games:.1%}") for side, bot, n in counts],
        ),
        Table(
            ("Measure", "Mean", "Median"),
            [(name, f"{m.mean:.2f}", f"{m.median:.2f}") for name, m in summary.measures.items()],
        ),
    ]


def page(summary: Summary) -> str:
    def row(tag: str, cells: tuple[str, ...]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    title = escape(heading(summary))
    body = "\n".join(
        f"<table>{row('th', table.headings)}{''.join(row('td', cells) for cells in table.rows)}</table>"
        for table in tables(summary)
    )
    return PAGE.format(title=title, body=body)
