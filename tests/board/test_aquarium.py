"""The fish and pearls of a round, as the board's view tells them."""

from random import Random

import pytest

from tests.learning.games import PAIRS, answer, ask, dealt
from tests.support.people import legal_move, ok


def aquarium(lesson):
    return lesson.board()["aquarium"]


def play_and_guess(lesson, random):
    """Plays one table's game, in which three guesses in four are made. Yields after each answer."""
    while lesson.board()["tables"][0]["status"] == "playing":
        mover = lesson.awaited()
        view = mover.view()
        move = legal_move(view, random)
        for student in lesson.students if move["move"] == "answer" else ():
            if (guess := student.view().get("guess")) and random.random() < 0.75:
                right, wrong = ("yes", "no") if move["has"] else ("no", "yes")
                if guess["pictures"]:
                    right = view["waiting_for"]["rank"]
                    wrong = next(rank for rank in guess["pictures"] if rank != right)
                choice = random.choice([right, right, wrong])
                ok(student.post("me/guesses", table=view["table"], ask=guess["ask"], answer=choice))
        ok(mover.send(move))
        if move["move"] == "answer":
            yield


def test_an_ordinary_table_fills_the_chest_late_and_keeps_it_all_when_it_plays_again(teacher):
    lesson = teacher.start(4, ranks=8, rules={"preset": "classic"})
    goal = aquarium(lesson)["goal"]
    pearls = [aquarium(lesson)["pearls"] for _ in play_and_guess(lesson, Random(1))]
    assert pearls[len(pearls) // 2] < goal <= pearls[-1]
    before = aquarium(lesson)
    assert sorted(before["fish"]["1"]) == list(range(8))

    ok(lesson.post(f"tables/{lesson.board()['tables'][0]['id']}/again"))
    after = aquarium(lesson)
    assert (after["fish"]["1"][:8], after["pearls"], after["goal"]) == (before["fish"]["1"], pearls[-1], goal)
    ok(lesson.post("rounds", round=1))
    assert aquarium(lesson) == {"fish": {"1": []}, "pearls": 0, "goal": None, "recalling": False}


def test_earlier_fish_lose_their_picture_if_the_table_now_plays_without_their_word(teacher):
    lesson = teacher.start(3, ranks=8, rules={"preset": "pairs"})
    lesson.play_out()
    old = [lesson.board()["deck"]["words"][rank]["word"] for rank in aquarium(lesson)["fish"]["1"]]
    ok(lesson.post("settings", ranks=6))
    ok(lesson.post(f"tables/{lesson.board()['tables'][0]['id']}/again"))
    words = [word["word"] for word in lesson.board()["deck"]["words"]]
    carried = [None if rank is None else words[rank] for rank in aquarium(lesson)["fish"]["1"][:16]]
    assert carried == [word if word in words else None for word in old]
    assert carried.count(None) == 4


def test_the_goal_follows_the_players_the_words_and_the_clock(teacher):
    def goal(students, ranks=13, **settings):
        lesson = teacher.open(students, ranks=ranks)
        ok(lesson.post("settings", **{"minutes": 0} | settings))
        return aquarium(lesson.deal())["goal"]

    usual = goal(4)
    assert goal(8) == pytest.approx(2 * usual, abs=5)
    assert goal(4, ranks=6) < usual / 2
    assert goal(4, minutes=5) < usual / 2
    assert goal(4, minutes=200) == usual
    assert goal(4, guesses=False) is None


def test_paper_has_no_goal_and_a_fish_for_each_book_of_its_score(teacher):
    lesson = teacher.open(4)
    ok(lesson.post("groups"))
    ok(lesson.post("paper", paper=True))
    ok(lesson.post("start"))
    score = f"tables/{lesson.board()['tables'][0]['id']}/score"
    for books in ([1, 2, 3, 4], [1, 2, 0, 0]):
        ok(lesson.post(score, books=books))
        assert aquarium(lesson)["fish"] == {"1": [None] * sum(books)}
    assert aquarium(lesson)["goal"] is None


@pytest.mark.parametrize("settings", [{"level": "write"}, {"listens": True}, {"checking": True}, {}])
def test_a_pair_has_no_picture_while_its_word_is_in_play_and_someone_must_recall(app, teacher, settings):
    lesson, (first, second, _) = dealt(app, teacher, PAIRS, "pairs", level="read")
    ask(first, second, 0)
    answer(second)
    ok(lesson.post("settings", **settings))
    assert aquarium(lesson)["recalling"] == bool(settings)
    assert aquarium(lesson)["fish"]["1"] == ([None, None] if settings else [7, 0])


def test_one_students_own_level_hides_only_a_pair(app, teacher):
    lesson, (*_, third) = dealt(app, teacher, PAIRS, "pairs", level="read")
    ok(lesson.post(f"players/{third.id}/private", level="choose"))
    assert (aquarium(lesson)["fish"]["1"], aquarium(lesson)["recalling"]) == ([None], False)
