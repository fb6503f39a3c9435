"""Sheets of cards, measured as they are rendered."""

from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from decks import Deck, Word
from decks.model import TABLE_THEMES
from printables import CardOptions, PrintError, card_sheets
from printables.geometry import paper_for
from tests.printables.photos import TOOLS, photo_deck
from tests.printables.reading import PIXELS_PER_MM, Box, cards_in, crop, marked, sheets_in

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SIZES = {"poker": (63, 88, 3), "mini": (45, 63, 4), "large": (90, 126, 2)}


def printed(deck=TOOLS, **options):
    return sheets_in(card_sheets(deck, CardOptions(**options)))


@pytest.fixture(scope="module", params=[(paper, size) for paper in PAPERS for size in SIZES], ids="-".join)
def layout(request):
    return request.param


@pytest.fixture(scope="module")
def sheet(layout):
    crab = Word("crab", "crabs", picture="openmoji/1F980.svg")
    return printed(replace(TOOLS, words=(crab, *TOOLS.words[:3])), paper=layout[0], size=layout[1], sets=2)[0]


def test_the_default_is_four_cards_of_each_word_nine_to_a_sheet():
    sheets = printed()
    cards = [card for sheet in sheets for card in sheet.cards]
    assert [len(sheet.cards) for sheet in sheets] == [9, 9, 9, 9, 9, 7]
    assert sheets[0].box.size == pytest.approx(PAPERS["a4"], abs=0.01)
    assert Counter((card.word, card.number) for card in cards) == {
        (word.word, str(number)): 4 for number, word in enumerate(TOOLS.words, 1)
    }
    assert all(card.has_picture and not card.set_number for card in cards)


def test_the_grid_is_centred_with_shared_edges(sheet, layout):
    (paper_width, paper_height), (width, height, across) = PAPERS[layout[0]], SIZES[layout[1]]
    assert sheet.box.size == pytest.approx((paper_width, paper_height), abs=0.01)
    assert len(sheet.cards) == across**2
    for number, card in enumerate(sheet.cards):
        row, column = divmod(number, across)
        left, top = (
            paper_width / 2 + (column - across / 2) * width,
            paper_height / 2 + (row - across / 2) * height,
        )
        assert card.box == pytest.approx((left, top, left + width, top + height), abs=0.05)


def test_cut_lines_are_dark_on_every_edge_and_run_into_the_margin(sheet):
    grey = sheet.image.convert("L")
    for left, top, right, bottom in (card.box for card in sheet.cards):
        crossings = [(x, y) for x in (left, right) for y in (top - 1.5, top + 30, bottom + 1.5)]
        crossings += [(x, y) for y in (top, bottom) for x in (left - 1.2, left + 20, right + 1.2)]
        for x, y in crossings:
            assert crop(grey, Box(x, y, x, y).grown(0.4)).getextrema()[0] < 110


def test_nothing_lies_where_a_printer_cannot_reach(sheet):
    assert sheet.box.grown(-4.99).holds(marked(sheet.image))


def test_text_keeps_clear_of_every_cut(sheet):
    grid = Box(*sheet.cards[0].box[:2], *sheet.cards[-1].box[2:])
    for _, box in sheet.letters:
        in_margin = box.right < grid.left - 1.8 or box.left > grid.right + 1.8
        assert in_margin or any(card.box.grown(-2).holds(box) for card in sheet.cards)


def test_the_margins_hold_a_true_ruler_and_say_what_this_sheet_is(sheet):
    notes = sheet.text_in(Box(sheet.cards[-1].box.right, 0, *sheet.box[2:]))
    for note in ("Technology tools", "Sheet 1 of", "Set 1", "Pictures: OpenMoji, CC BY-SA 4.0"):
        assert note in notes
    assert "print at 100%" in sheet.text_in(Box(0, 0, 9, sheet.box.bottom))
    words_end = max(box.bottom for _, box in sheet.letters if box.right < 9)
    ruler = marked(crop(sheet.image, Box(0, words_end + 1, 8.4, sheet.box.bottom)))
    assert ruler.size[1] == pytest.approx(50.25, abs=0.4)  # with the thickness of its ticks


def test_saving_ink_leaves_out_every_filled_background():
    for save_ink in (False, True):
        front, back = printed(words=(0,), front="word", backs=True, save_ink=save_ink)
        assert bool(marked(crop(front.image, front.cards[0].part(25, 5, 45, 12)))) != save_ink
        _, lightest = crop(back.image, Box(140, 20, 190, 35)).convert("L").getextrema()
        assert (lightest == 255) == save_ink


def test_each_set_has_a_number_and_symbol_of_its_own():
    sheets = printed(words=(0, 1), sets=22)
    assert [[card.set_number for card in sheet.cards] for sheet in sheets] == [
        [str(n)] * 8 for n in range(1, 23)
    ]
    symbols = [crop(sheet.image, sheet.cards[0].part(3.8, 81, 7.4, 85)) for sheet in sheets[:20]]
    assert len({symbol.tobytes() for symbol in symbols}) == 20


@pytest.mark.parametrize(("words", "sets", "shared"), [(7, 8, [8]), (3, 4, [9, 3])])
def test_sets_share_the_sheets_that_they_would_leave_half_empty(words, sets, shared):
    pages = printed(words=tuple(range(words)), sets=sets, backs=True)
    fronts = pages[::2]
    assert [len(sheet.cards) for sheet in fronts] == [9] * (words * 4 // 9 * sets) + shared
    assert Counter((card.set_number, card.word) for sheet in fronts for card in sheet.cards) == {
        (str(number + 1), word.word): 4 for number in range(sets) for word in TOOLS.words[:words]
    }
    front, back = pages[-2 * len(shared) :][:2]
    assert f"Sets 1–{front.cards[-1].set_number}" in front.text
    for card in front.cards:
        left, top, right, bottom = card.box
        assert back.text_in(Box(210 - right, top, 210 - left, bottom)) == card.set_number


def test_one_word_of_one_set_is_printed_again_as_it_was():
    original = [card for sheet in printed(sets=3)[12:] for card in sheet.cards if card.word == "drill"]
    (again,) = printed(sets=3, only_set=3, words=(4,))
    marks = [
        [(card.word, card.number, card.set_number) for card in cards] for cards in (original, again.cards)
    ]
    assert marks == [[("drill", "5", "3")] * 4] * 2


def test_a_decks_selection_is_what_is_printed():
    assert [card.word for card in cards_in(card_sheets(replace(TOOLS, selection=(3, 1))))[::4]] == [
        "pliers",
        "hammer",
    ]


def turned_over(sheet, flip):
    """The back as it lies behind the front, when the sheet is held up to the light."""
    return ImageOps.mirror(sheet.image) if flip == "long" else ImageOps.flip(sheet.image)


def fish_in(image):
    """The fish and its disc are all that has much red in it."""
    return marked(image.getchannel("R").point(lambda red: 255 * (red < 215)).convert("RGB"))


def hard_hat_in(image):
    other = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, "#ffd257")).convert("L")
    return marked(
        other.point(lambda distance: 255 * (distance > 0)).filter(ImageFilter.MaxFilter).convert("RGB")
    )


@pytest.mark.parametrize("save_ink", [False, True])
def test_each_table_theme_has_a_busy_back_of_its_own_in_a_small_file(save_ink):
    backs = set()
    for theme in TABLE_THEMES:
        options = CardOptions(words=(0,), front="word", backs=True, save_ink=save_ink)
        pdf = card_sheets(replace(TOOLS, table_theme=theme), options)
        assert len(pdf) < 60_000
        _front, back = sheets_in(pdf)
        grey = crop(back.image, Box(140, 18, 190, 35)).convert("L")
        assert ImageStat.Stat(grey).stddev[0] > 25
        backs.add(grey.tobytes())
    assert len(backs) == len(TABLE_THEMES)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_card_has_the_same_back_right_behind_it(paper, flip):
    sheets = printed(words=(0, 1, 2, 3), backs=True, paper=paper, flip=flip)
    assert [len(sheet.cards) for sheet in sheets] == [9, 0, 7, 0]
    drift = 3 if paper == "a4" else 2.3  # On Letter the printer cannot reach further.
    fishes = []
    for front, back in (sheets[:2], sheets[2:]):
        behind = turned_over(back, flip)
        assert back.box.grown(-4.99).holds(marked(behind))
        for card in front.cards:
            around = crop(behind, card.box.grown(drift)).convert("L")
            assert around.crop((0, 0, around.width, 20 * PIXELS_PER_MM)).getextrema()[1] < 230
            assert around.crop((0, 0, 10 * PIXELS_PER_MM, around.height)).getextrema()[1] < 230
            assert ImageStat.Stat(around).stddev[0] > 25
            fishes.append(fish_in(crop(behind, card.box)))
    assert fishes == [pytest.approx(fishes[0], abs=0.45)] * 16
    assert fishes[0].middle == pytest.approx((31.5, 44), abs=0.3)
    assert hard_hat_in(crop(behind, card.box)).bottom < 44  # so the back is upright when the front is
    for gap in sheets[0].cards[7:]:
        assert marked(crop(behind, gap.box.grown(-5))) is None


@pytest.mark.parametrize(("flip", "turn"), [("long", 1), ("short", -1)])
def test_an_offset_moves_the_backs_and_not_the_fronts(flip, turn):
    plain, moved = (printed(words=(0, 1, 2), backs=True, flip=flip, offset=by) for by in ((0, 0), (2, -3)))
    assert moved[0].image == plain[0].image
    (x, y), (moved_x, moved_y) = (
        fish_in(crop(sheets[1].image, plain[0].cards[4].box)).middle for sheets in (plain, moved)
    )
    assert (moved_x - x, moved_y - y) == pytest.approx((2 * turn, -3 * turn), abs=0.25)
    assert moved[1].box.grown(-4.99).holds(marked(moved[1].image))


def test_backs_tell_the_set_and_nothing_else():
    sheets = printed(words=(0, 1, 2, 3, 4), backs=True, sets=2)
    # The shared sheet holds 1 1 2 above 2, which is mirrored on its back.
    assert [sheet.text.replace(" ", "") for sheet in sheets[1::2]] == [*(n * 9 for n in "1122"), "2112"]
    assert sheets[1].image == sheets[3].image


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("PNG", "RGB"), ("PNG", "RGBA")])
def test_a_pdf_is_hardly_larger_than_its_photos(kind, mode):
    deck = photo_deck(3, kind, mode)
    one, eight = (len(card_sheets(deck, CardOptions(sets=sets))) for sets in (1, 8))
    assert one <= 1.2 * sum(map(len, deck.photos.values()))
    assert eight < 2 * one


def test_drawings_stay_vectors_and_are_stored_once_for_all_sets():
    one, eight = (card_sheets(TOOLS, CardOptions(sets=sets)) for sets in (1, 8))
    assert b"/Subtype/Image" not in (one + eight).replace(b" ", b"")
    assert len(eight) < 2 * len(one)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"paper": "a3"}, "a4, letter"),
        ({"sets": 0}, "1 to 60"),
        ({"sets": 10**12}, "1 to 60"),
        ({"only_set": 0}, "1 to 60"),
        ({"offset": (0, 11)}, "10 mm"),
        ({"offset": (float("nan"), 0)}, "10 mm"),
        ({"words": (13,)}, "not in this deck"),
        ({"words": (0,) * 40, "size": "large", "sets": 60}, "2400 pages"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_cause(options, cause):
    with pytest.raises(PrintError, match=cause):
        printed(**options)


def test_a_deck_without_words_is_refused():
    with pytest.raises(PrintError, match="no words"):
        card_sheets(Deck("Empty", ()))


def test_paper_follows_the_locale():
    assert {paper_for(tag) for tag in ("en-US", "fr_CA.UTF-8", "es-mx", "English_United States.1252")} == {
        "letter"
    }
    assert {paper_for(tag) for tag in ("en-GB", "nl", "en", "ca-ES", "sv-SE", "C.UTF-8", "")} == {"a4"}
