"""The editor loses nothing, and lets nothing go stale."""

import json

import pytest
from playwright.sync_api import expect

from decks import builtin_decks
from tests.browser.editing import choose_files, field, press, saved_now
from tests.browser.screens import LAPTOP, keep
from tests.library.decks import ANIMALS, add, document, phone_photo, stored
from tests.support.people import ok, submit

_PASTE = """(target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, cancelable: true, clipboardData}));
}"""
_SPOKEN = {"recording": f"recordings/{'a' * 64}.webm", "respelling": "dogg", "marker": [0.25, 0.5]}
_OWN = {"hint": "It barks", "spellings": ["hound"], "translations": {"uk": "собака", "ti": "ከልቢ"}, **_SPOKEN}


@pytest.fixture
def edit(screen_of, teacher):
    return lambda slug: screen_of(teacher, f"/decks/{slug}/edit", LAPTOP)


def copy_of(teacher, slug):
    return submit(teacher.browser, "/teacher", f"/decks/{slug}/copy").headers["Location"].split("/")[-2]


def full_deck(teacher):
    """It has every field of the format."""
    deck = document(ANIMALS[:6], "openmoji/1F415.svg", format=2, translation_language="nl", theme="farm")
    deck |= {
        "subject": "biology",
        "table_theme": "garden",
        "roles": list("abcd"),
        "patterns": {"verb": "can"},
    }
    deck["credits"] = {"openmoji/1F415.svg": {"author": "Someone", "licence": "CC0", "source": "a book"}}
    dog, cat, horse, *_others = deck["words"]
    dog |= {"translation": "hond", "kind": "noun", **_OWN}
    cat["faces"] = [
        {"plural": "kittens", "translation": "poesje", "translations": {"uk": "кіт"}, **_SPOKEN}
    ] * 4
    horse["sentences"] = {"ask": "{name}, do you ride {word}?", "yes": "I do."}
    for word in deck["words"]:
        word["kind"] = "noun"
    return ok(teacher.browser.post("/api/v1/decks", json={"deck": deck}))["slug"]


def test_a_photo_on_its_way_is_waited_for_and_its_failure_is_told(edit, teacher):
    slug = add(teacher)
    page, held = edit(slug), []
    page.route("**/editor/photos?*", lambda route: held.append(route))

    def close_and_leave(start, leave):
        with page.expect_request("**/editor/photos?*"):
            start()
        page.keyboard.press("Escape")
        expect(page.get_by_text("Saving…")).to_be_visible()
        leave()
        return held.pop()

    def upload():
        press(page, "Picture for cat")
        choose_files(page, "Upload a photo", {"tom.jpg": phone_photo((60, 40))})

    close_and_leave(upload, lambda: press(page, "Print")).abort()
    expect(page.get_by_text("tom.jpg: No connection. Try again.")).to_be_visible()
    assert page.url.endswith("/edit")

    close_and_leave(upload, lambda: press(page, "Done")).continue_()
    page.wait_for_url("**/teacher")
    whole = stored(teacher, slug)["deck"]["words"][1]["picture"]
    assert whole.startswith("photos/")

    def crop():
        for name in ("Picture for cat", "Crop or turn", "Turn right", "Use this photo"):
            press(page, name)

    page.go_back()
    page.reload()
    close_and_leave(crop, page.locator("a[href$='/teacher']").first.click).continue_()
    page.wait_for_url("**/teacher")
    turned = stored(teacher, slug)["deck"]["words"][1]["picture"]
    assert (turned[:7], turned == whole) == ("photos/", False)


def test_a_translation_may_give_a_picture_but_never_takes_one(edit, teacher):
    page = edit(copy_of(teacher, "technology-tools"))

    def pictures():
        return {word["word"]: word["picture"] for word in saved_now(page, teacher)["words"]}

    press(page, "Picture for file")
    press(page, "No picture")
    page.get_by_placeholder("Add a word").fill("whatsit")
    before = pictures()
    for word, translation in {"drill": "de accuboor", "file": "de ladder", "whatsit": "de giraf"}.items():
        field(page, f"Translation of {word}").fill(translation)
    assert pictures() == before | {"whatsit": "openmoji/1F992.svg"}
    page.get_by_label("Translations in").select_option("de")
    field(page, "Translation of whatsit").fill("der Hund")
    assert pictures() == before | {"whatsit": "openmoji/1F992.svg"}


def test_another_word_sets_aside_what_a_mended_spelling_keeps(edit, teacher):
    page = edit(full_deck(teacher))
    dog = saved_now(page, teacher)["words"][0]
    expect(page.get_by_text("Hint: It barks")).to_be_visible()

    def retype(text):
        field(page, "Word 1").fill(text)
        return saved_now(page, teacher)["words"][0]

    lion = retype("lion")
    assert not any(lion[key] for key in ("translation", *_OWN))
    assert (lion["plural"], lion["picture"]) == ("lions", "openmoji/1F981.svg")
    keep(page, "editor-set-aside")
    assert retype("Dog") == dog | {"word": "Dog", "plural": "Dogs"}, "she had not left the field"
    expect(page.get_by_text("Set aside")).to_have_count(0)
    retype("dog")

    field(page, "Title").focus()
    assert retype("whatsit")["picture"] == "", "“hond” was written for the dog"
    field(page, "Title").fill("Typed meanwhile")
    expect(
        page.get_by_text("no longer “dog”. Set aside: its picture, its translation, its hint")
    ).to_be_visible()
    press(page, "Undo")
    assert saved_now(page, teacher)["words"][0] == dog

    retype("mutt")
    press(page, "Keep for the new word")
    assert saved_now(page, teacher)["words"][0] == dog | {"word": "mutt", "plural": "mutts"}


def test_pasted_lines_fill_down(edit, teacher):
    page = edit(add(teacher, ANIMALS[:6]))

    def column(key):
        return [word[key] for word in saved_now(page, teacher)["words"]]

    field(page, "Translation of horse").evaluate(_PASTE, "paard\r\n\r\nvarken\tzeug\r\nschaap\r\nmuis\r\n")
    expect(page.get_by_text("3 lines were filled in. This did not fit: “zeug” and “muis”.")).to_be_visible()
    assert column("translation") == ["", "", "paard", "", "varken", "schaap"]
    press(page, "Undo")
    assert column("translation") == column("picture") == [""] * 6


def test_playing_cards_offer_only_what_shows(edit, teacher):
    page = edit(copy_of(teacher, "playing-cards"))
    press(page, "More about ace")
    expect(field(page, "Picture of card 2")).to_be_visible()
    expect(field(page, "Caption of card 2")).to_have_count(0)
    keep(page, "editor-whole-cards")
    press(page, "Picture for ace")
    page.get_by_label("Search the pictures").fill("giraffe")
    page.locator(".pictures").get_by_role("button", name="giraffe", exact=True).click()
    expect(page.locator(".preview img")).to_have_attribute("src", "/pictures/openmoji/1F992.svg")
    assert saved_now(page, teacher)["words"][0]["faces"] == []
    press(page, "Undo")

    page.get_by_placeholder("Add a word").fill("dragon")
    words = saved_now(page, teacher)["words"]
    expect(page.locator(".preview .card")).to_contain_text("dragon")
    original = builtin_decks()["playing-cards"].words
    assert [word["plural"] for word in words] == [*(word.plural for word in original), "dragons"]
    assert words[0]["faces"][1]["picture"] == original[0].faces[1].picture
    expect(page.locator(".doubted")).to_have_count(0)


def test_every_field_survives_editing_copying_and_the_browsers_store(edit, teacher):
    slug = full_deck(teacher)
    deck = stored(teacher, slug)["deck"]
    page = edit(copy_of(teacher, slug))
    page.route("**/api/v1/decks/*", lambda route: route.abort())
    field(page, "Title").fill("Farm")
    press(page, "More about dog")
    field(page, "Translation in Ukrainian").fill("пес")
    deck["words"][0]["translations"]["uk"] = "пес"
    expect(page.get_by_text("Your work is kept here")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    page.unroute("**/api/v1/decks/*")
    page.reload()
    assert saved_now(page, teacher) == deck
    expect(page.get_by_text("Bo, do you ride")).to_be_visible()

    page.get_by_label("Translations in").select_option("uk")
    dog, cat, *_others = saved_now(page, teacher)["words"]
    assert (dog["translation"], dog["translations"]) == ("пес", {"nl": "hond", "ti": "ከልቢ"})
    assert (cat["faces"][0]["translation"], cat["faces"][0]["translations"]) == ("кіт", {"nl": "poesje"})
    press(page, "Undo")
    assert saved_now(page, teacher) == deck


def test_work_that_the_former_editor_left_in_the_browser_is_saved(edit, teacher):
    slug = full_deck(teacher)
    deck = stored(teacher, slug)["deck"]
    page = edit(slug)
    owner = json.loads(page.locator("#editor-data").text_content())["teacher"]

    def former(word):
        offer = {"plural": word["plural"], "guessed": False, "picture": word["picture"]}
        offer |= {"form": f'["{word["word"]}","en"]', "meaning": f'["{word["translation"]}","nl"]'}
        fields = {key: word[key] for key in ("word", "plural", "translation", "hint", "picture", "spellings")}
        faces = [{"caption": face["caption"], "picture": face["picture"]} for face in word["faces"]]
        return fields | {"id": word["word"], "faces": faces, "offer": offer, "doubt": False, "inPlay": True}

    words = [*map(former, deck["words"]), former(deck["words"][3] | {"word": "goat", "plural": "goats"})]
    keys = "language", "translation_language", "colour", "sentences", "selection", "whole_cards"
    left = {key: deck[key] for key in keys} | {"format": 1, "title": "Left behind", "words": words}
    work = json.dumps({"deck": left, "version": 1, "text": "", "at": 1})
    key = f"gofish:deck:{owner['id']}:{owner['name']}:{slug}:tab"
    page.evaluate("([key, work]) => localStorage.setItem(key, work)", [key, work])
    page.reload()
    after = saved_now(page, teacher)
    assert after["words"].pop() == deck["words"][3] | {"word": "goat", "plural": "goats"}
    assert after == deck | {"title": "Left behind"}
