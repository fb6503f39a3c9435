"""The gofish command."""

import io
import sys

import click

from classroom import __version__
from classroom.cli.backup import backup, restore
from classroom.cli.decks import deck
from classroom.cli.launch import launch
from classroom.cli.printing import print_cards
from classroom.cli.replay import replay
from classroom.cli.roster import roster
from classroom.cli.serve import serve
from classroom.cli.simulate import simulate
from classroom.cli.teachers import teacher
from classroom.game import GameError
from classroom.settings import StartupError
from classroom.web.errors import Refusal
from decks import DeckError
from printables import PrintError

__all__ = ["main"]


@click.group(commands=[serve, launch, teacher, deck, roster, print_cards, replay, simulate, backup, restore])
@click.version_option(__version__)
def gofish() -> None:
    """Go Fish, classroom edition. With no command, it runs the app."""


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    if isinstance(sys.stdout, io.TextIOWrapper):  # an old Windows console cannot show every word
        sys.stdout.reconfigure(errors="replace")
    try:
        gofish.main(arguments, prog_name="gofish")
    except (Refusal, StartupError, GameError, DeckError, PrintError) as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Cannot use {error.filename or 'the file'}: {error.strerror}. Check the path and try again.")


def _fail(message: str) -> None:
    click.echo(f"Error: {message}", err=True)
    sys.exit(1)
