"""Whatever a player or host tries, the answer must be the same whatever the hidden cards are."""

import re

import pytest

from classroom.db.engine import db
from classroom.db.transactions import transaction
from classroom.live.hub import Stale, Viewer
from classroom.live.render import render
from classroom.rooms.models import Player
from classroom.tables.models import Move, Table
from tests.guards.scene import forget_caches
from tests.support.people import ok, refusal

# Three hands of six cards, with no book in any.
HANDS = [[0, 4, 8, 12, 16, 20], [1, 2, 5, 6, 9, 10], [13, 14, 17, 18, 21, 22]]
RULES = {"preset": "classic", "hand_size": 6}
RANKS = range(-1, 9)


def stack_cards(app, spy, is_swapped=False, first=0):
    """The spy's hand stays. Swapped, the other two hold each other's, and the pond is upside down."""
    others = HANDS[:0:-1] if is_swapped else HANDS[1:]
    hands = [*others[:spy], HANDS[0], *others[spy:]]
    dealt = [card for cards in zip(*hands[first:], *hands[:first], strict=True) for card in cards]
    with app.app_context(), transaction():
        table = db.session.query(Table).one()
        table.cards, table.first = dealt + sorted(set(range(32)) - set(dealt), reverse=is_swapped), first
    forget_caches(app)


def all_that_is_learned(app, room, spy):
    """From every address that can be read, the stream, and every move and attempt that is refused."""
    view, code = spy.view(), room.code
    paths = [room.path + end for end in ("", "/me", "/me/hint", "/door", "/rules", "/records", "/report")]
    paths += [f"/j/{code}", f"/sessions/{code}", f"/sessions/{code}/report", f"/sessions/{code}/report.csv"]
    paths += [f"/pictures/{word['picture']}" for word in view["deck"]["words"][:2]]
    answers = [browser.get(path) for browser in (spy.browser, room.teacher.browser) for path in paths]
    version, held, due = view["version"], [card // 4 for card in view["hand"]], view["waiting_for"]
    may_ask = due == {"seat": view["seat"], "move": "ask"} and not view["to_say"]
    tries = [("moves", {"move": "answer", "has": has}) for has in (True, False)]
    tries += [("moves", {"move": "youngest", "seat": 1})]
    for rank in RANKS:
        seats = [view["seat"], 3] if may_ask and rank in held else range(3)
        tries += [("moves", {"move": "ask", "seat": seat, "rank": rank}) for seat in seats]
        tries += [("attempts", {"attempt": "say", "try": 2, "rank": rank, "answer": "saw"})]
        tries += [("attempts", {"attempt": "hear", "try": 2, "rank": rank})]
    refusals = [spy.post(f"me/{where}", version=version, **body) for where, body in tries]
    assert {one.status_code for one in refusals} <= {409, 422}
    with app.app_context():
        player = db.session.get(Player, spy.id)
        room_id, viewer = player.room_id, Viewer(device=player.device)
    streamed = render(app, room_id, Stale(everyone=True))[viewer]
    texts = [
        re.sub('"csrf_token" value="[^"]+"', "", one.content.decode("latin-1")) for one in answers + refusals
    ]
    return [streamed, *texts]


@pytest.mark.parametrize(("kind", "turn"), [("class", 0), ("class", 1), ("private", 0), ("private", 1)])
def test_no_answer_or_refusal_depends_on_other_hands_or_the_pond(app, school, teacher, kind, turn):
    if kind == "class":
        room = teacher.open(3, ranks=8, rules=RULES)
        ok(room.post("settings", level="write"))
        room.deal()
    else:
        room = school.private_room(3, ranks=8, rules=RULES, deck="technology-tools")
        ok(room.post("start"))
    learned, hands = [], []
    for is_swapped in (False, True):
        stack_cards(app, spy=0, is_swapped=is_swapped, first=turn)
        learned.append(all_that_is_learned(app, room, room.at(0)))
        hands.append(room.at(1).view()["hand"])
    assert hands[0] != hands[1]
    assert learned[0] == learned[1]


@pytest.mark.parametrize("level", ["read", "write"])
def test_neither_a_guess_nor_the_board_tells_what_the_answer_will_be(app, teacher, level):
    lesson = teacher.open(3, ranks=8, rules=RULES)
    lesson.deal()
    stack_cards(app, spy=2)
    ok(lesson.at(0).move("ask", seat=1, rank=0))
    ok(lesson.post("settings", level=level))
    spy = lesson.at(2)
    view = spy.view()
    answer = (view["guess"]["pictures"] or ["yes"])[0]
    made = ok(spy.post("me/guesses", table=view["table"], ask=view["guess"]["ask"], answer=answer))
    assert made["guess"]["answer"] == answer
    learned = all_that_is_learned(app, lesson, spy)
    with app.app_context(), transaction():  # the one who is asked now has the card
        table = db.session.query(Table).one()
        table.cards = [{3: 13, 13: 3}.get(card, card) for card in table.cards]
    forget_caches(app)
    assert 3 in lesson.at(1).view()["hand"]
    assert (all_that_is_learned(app, lesson, spy), spy.view()) == (learned, made)


def test_a_word_that_must_be_heard_cannot_be_read_or_found_by_answering(app, teacher):
    lesson = teacher.open(3, ranks=8, rules=RULES)
    ok(lesson.post("settings", listens=True))
    lesson.deal()
    stack_cards(app, spy=0)
    ok(lesson.at(0).move("ask", seat=1, rank=0))
    before = all_that_is_learned(app, lesson, lesson.at(1)), lesson.at(2).view()
    with app.app_context(), transaction():
        db.session.query(Move).filter_by(kind="ask").one().rank = 5  # which the asked player lacks
    forget_caches(app)
    assert lesson.at(0).view()["waiting_for"]["rank"] == 5
    assert (all_that_is_learned(app, lesson, lesson.at(1)), lesson.at(2).view()) == before
    skipped = lesson.at(1).post("me/attempts", attempt="hear", version=before[1]["version"], **{"try": 1})
    assert refusal(skipped) == (422, "no_such_word")


def test_a_host_who_plays_cannot_claim_the_hand_of_a_friend_who_is_there(school, wait):
    room = school.private_room(2)
    ok(room.post("start"))
    (host, friend), second_browser = room.students, room.device()
    claim = ok(second_browser.post("claim", name=friend.name))["claim"]["id"]
    assert refusal(room.post(f"claims/{claim}", allow=True)) == (409, "still_playing")
    assert refusal(room.post(f"players/{friend.id}/key")) == (403, "class_only")
    wait(30, online=[host])
    ok(room.post(f"claims/{claim}", allow=True))  # as for a friend whose phone has died
    assert second_browser.view()["name"] == friend.name


@pytest.mark.parametrize("whose", ["computer", "removed friend", "friend who left"])
def test_among_friends_a_second_browser_gets_no_look_at_an_empty_seats_cards(school, whose):
    room = school.private_room(2 if whose == "computer" else 3)
    ok(room.post("start", bots=["easy"] if whose == "computer" else []))
    if whose == "removed friend":
        ok(room.post(f"players/{room.students[2].id}/remove"))
    if whose == "friend who left":
        ok(room.students[2].post("me/leave"))
    room.admit(1)
    view = room.students[-1].view()
    assert (view["hand"], view["late"]) == ([], True)


def test_a_record_is_given_only_for_a_game_that_cannot_go_on(school):
    room = school.private_room(2)
    ok(room.post("start"))
    player = room.awaited()
    move = player.legal_move()
    assert room.records() == []
    ok(room.post("stop", round=1))
    assert len(room.records()) == 1
    ok(room.post("settings", minutes=5))
    ok(room.post("start"))
    assert refusal(player.send(move | {"version": player.view()["version"]})) == (409, "game_over")


def test_a_student_cannot_shop_around_for_another_hand(teacher):
    lesson = teacher.start(5)  # one table has a computer player
    student = lesson.students[0]
    before = student.view()
    assert refusal(student.post("me/leave")) == (409, "in_a_game")
    assert refusal(student.post("me/table", number=3 - before["group"]["number"])) == (409, "table_started")
    assert refusal(student.post("claim", name="Bill")) == (409, "nothing_to_claim")
    assert ok(student.join("Someone else"))["name"] == "Noor"
    assert student.view() == before
