"""What a player does in a room."""

from flask import Response
from flask.typing import ResponseReturnValue

from classroom.core.api import api_blueprint, body, field, optional
from classroom.core.codes import normal_code
from classroom.core.errors import BadRequest, NotYours
from classroom.core.repeats import may_repeat
from classroom.game import advise, seat_view
from classroom.learning import attempts
from classroom.learning.check import answer_check
from classroom.learning.models import Attempt
from classroom.play.moving import play_move
from classroom.play.views import View, player_view, view_as_json
from classroom.rooms.access import (
    find_own_place,
    locked_for_player,
    require_class,
)
from classroom.rooms.actions import deck_of
from classroom.rooms.devices import this_device
from classroom.rooms.models import Player, Room
from classroom.rooms.presence import note_presence
from classroom.tables.attendance import set_stand_in
from classroom.tables.by_hand import sit_at_tent
from classroom.tables.dealing import ask_for_more
from classroom.tables.moves import check_turn
from classroom.tables.queries import require_table, table_of
from decks.wording import _

api = api_blueprint("play")


@api.get("/rooms/<code>/me")
def me(code: str) -> ResponseReturnValue:
    return _view(*find_own_place(code))


@api.post("/rooms/<code>/me/ping")
def ping(code: str) -> ResponseReturnValue:
    """Most pings take shortcut.py, and never get here."""
    if device := this_device():
        may_repeat(note_presence(normal_code(code), device))
    return {}


@api.post("/rooms/<code>/me/moves")
def move(code: str) -> ResponseReturnValue:
    """Most moves take shortcut.py, and never get here."""
    with locked_for_player(code) as (room, player):
        table = require_table(room, player)
        play_move(room, table, player, body())
    return Response(view_as_json(room, player, table), mimetype="application/json")


@api.post("/rooms/<code>/me/attempts")
def attempt(code: str) -> ResponseReturnValue:
    with locked_for_player(code) as (room, player):
        made = _attempt(room, player)
    is_over = attempts.is_settled(made) or made.table_id is None
    word = deck_of(room).words[made.word].word if is_over else None
    return {"verdict": made.verdict, "word": word, "view": _view(room, player)}


@api.get("/rooms/<code>/me/hint")
def hint(code: str) -> ResponseReturnValue:
    room, player = find_own_place(code)
    table = require_table(room, player)
    seat = table.seat_of(player)
    game = check_turn(room, table, seat, table.version, "ask").game
    if game is None or not room.is_private or len(table.people) > 1:
        raise NotYours("no_hints", _("Hints are for games against the computer."))
    return advise(seat_view(game, seat))._asdict() | {"version": table.version}


@api.post("/rooms/<code>/me/table")
def tent(code: str) -> ResponseReturnValue:
    with locked_for_player(code) as (room, player):
        sit_at_tent(require_class(room), player, field("number", int))
    return _view(room, player)


@api.post("/rooms/<code>/me/again")
def again(code: str) -> ResponseReturnValue:
    with locked_for_player(code) as (room, player):
        table = require_table(room, player)
        if table.id == field("table", int):  # otherwise the next game has begun
            ask_for_more(room, table, player)
    return _view(room, player)


@api.post("/rooms/<code>/me/back")
def back(code: str) -> ResponseReturnValue:
    with locked_for_player(code) as (room, player):
        set_stand_in(room, player, None)
    return _view(room, player)


def _view(room: Room, player: Player) -> View:
    return player_view(room, player, table_of(room, player))


def _attempt(room: Room, player: Player) -> Attempt:
    kind = field("attempt", str)
    if kind == "check":
        return answer_check(room, player, field("word", int), field("answer", str))
    if kind not in ("say", "hear"):
        raise BadRequest('"attempt" must be "say", "hear" or "check".')
    version, number, table = field("version", int), field("try", int), require_table(room, player)
    if kind == "say":
        return attempts.say(room, table, player, version, number, field("rank", int), field("answer", str))
    return attempts.hear(room, table, player, version, number, optional("rank", int))
