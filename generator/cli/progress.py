"""Shows how far a slow command has come."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from generator.base.progress import Progress
from generator.cli.reporting import say, wants_json


@contextmanager
def showing_progress(subject: str) -> Iterator[Progress]:
    """A bar on a terminal; elsewhere a plain line for each activity."""
    if wants_json() or not sys.stderr.isatty():
        told: set[str] = set()

        def tell(activity: str, _share: float) -> None:
            if activity not in told:
                told.add(activity)
                say(f"{subject}: {activity}")

        yield tell
        return

    with ExitStack() as closing:
        # A quick command tells of no progress, and so need not wait for the bar's library.
        bar = cache(lambda: closing.enter_context(_bar()))
        yield lambda activity, share: bar()(f"{subject}: {activity}", share)


@contextmanager
def _bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    columns = (
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda text, share: bar.update(task, description=text, completed=min(share, 0.99))
