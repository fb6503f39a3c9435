from dataclasses import asdict

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from classroom.accounts.signing_in import require_teacher
from classroom.classes.queries import own_class
from classroom.core.api import api_blueprint, body, field, optional
from classroom.core.errors import BadRequest, NotYours
from classroom.core.settings import world
from classroom.core.tokens import is_token
from classroom.core.writing import writing
from classroom.game import PRESETS, Rules
from classroom.rooms.access import find_room
from classroom.rooms.actions import join_url, personal_url
from classroom.rooms.devices import remember_device
from classroom.rooms.models import Room
from classroom.rooms.opening import open_private_room, open_session
from classroom.rooms.practice import find_practice_link
from classroom.rooms.settings import choose_words, read_rules, set_options
from classroom.rulebook.steps import steps
from classroom.shelf.actions import find_deck
from decks.wording import _
from printables import qr_png

pages = Blueprint("rooms", __name__)
api = api_blueprint("rooms")


@pages.get("/j/<code>/qr.png")
def qr_code(code: str) -> Response:
    room, key = find_room(code), request.args.get("seat", "")
    address = personal_url(room, key) if is_token(key) else join_url(room)
    return Response(qr_png(address), mimetype="image/png")


@api.get("/rooms/<code>/rules")
def rules_in_words(code: str) -> ResponseReturnValue:
    return {"steps": [asdict(step) for step in steps(Rules.from_json(find_room(code).rules))]}


@api.post("/rooms")
def open_room() -> ResponseReturnValue:
    match field("kind", str):
        case "class":
            room = _class_session()
        case "private":
            room = _practice_room() if "practice" in body() else _private_room()
        case _:
            raise BadRequest('"kind" must be "class" or "private".')
    return {"code": room.code, "join_url": join_url(room)}


def _class_session() -> Room:
    teacher, slug, class_id = require_teacher(), field("deck", str), optional("class", int)
    rules, deck = read_rules(field("rules", dict, {}), "class"), find_deck(slug)
    kept = None if class_id is None else own_class(teacher, class_id)
    return open_session(teacher, slug, deck, rules, choose_words(deck, optional("ranks", int)), kept)


def _private_room() -> Room:
    if not world().settings.free_play:
        raise NotYours("no_free_play", _("This school has switched off games outside lessons."))
    slug = field("deck", str)
    rules, deck = read_rules(field("rules", dict, {}), "classic"), find_deck(slug)
    words = choose_words(deck, optional("ranks", int))
    with writing():
        room = open_private_room(remember_device(), slug, deck, rules, words)
        set_options(room, body())
    return room


def _practice_room() -> Room:
    link = find_practice_link(field("practice", str))
    deck = find_deck(link.deck_slug, owner_id=link.teacher_id)
    with writing():
        room = open_private_room(
            remember_device(), link.deck_slug, deck, PRESETS["classic"], choose_words(deck, None)
        )
        room.practice_id = link.id
        set_options(
            room, {"level": link.level, "listens": link.listens, "naming": "given", "bots": ["normal"] * 2}
        )
    return room
