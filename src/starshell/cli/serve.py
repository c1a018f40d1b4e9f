from pathlib import Path

import click
import platformdirs


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8642, help="The port; 0 picks a free one.")
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_data_path("starshell"),
    metavar="DIR",
    help="Where games are kept. Scenario files in its scenarios folder are offered too.",
)
@click.option("--open", "open_browser", is_flag=True, help="Open the page in a browser.")
def serve(host: str, port: int, data: Path, open_browser: bool) -> None:
    """Run the umpire, for play in a browser."""
    from starshell.server.run import run  # Slow to load, and --help does without it.

    run(host, port, data, open_browser)
