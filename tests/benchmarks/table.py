"""A whole game of four, by tapping, with one tablet's processor at full speed and then four times as slow.

With GOFISH_SCREENSHOTS, it saves strips of frames from a tablet, a phone and the projector instead of timing.
"""

import json
import os
import statistics
import time
from collections import Counter
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.benchmarks.servers import our_server
from tests.browser.screens import PHONE, TABLET, Tablet, give_cookies
from tests.support.chromium import chromium_program
from tests.support.people import legal_move, ok

WORDS, BETWEEN_ASKS_MS, FRAMES_IN_A_STRIP = 6, 1800, 24
# A tap has shown its effect once the frame after its handlers is painted.
# Frames count for a second after the page changes, and while anything flies.
_PROBE = """
window.probe = { taps: [], frames: [] };
addEventListener("click", ({ timeStamp, isTrusted }) => isTrusted && requestAnimationFrame(() =>
    setTimeout(() => probe.taps.push(performance.now() - timeStamp))), true);
let [last, changed] = [0, 0];
const flying = document.getElementsByClassName("flying");
new MutationObserver(() => { changed = performance.now(); })
    .observe(document, { childList: true, subtree: true });
requestAnimationFrame(function count(now) {
    if (last && (flying.length || now - changed < 1000)) probe.frames.push(now - last);
    last = now;
    requestAnimationFrame(count);
});
"""


class Finger(Tablet):
    def tap(self, selector):
        """Rests afterwards, or the next command's own script would be timed as part of the tap."""
        super().tap(selector)
        time.sleep(0.3)


class Game:
    """As many students as there are `sizes` play on a page, and the others through the API."""

    def __init__(self, chromium, server, teacher, sizes):
        self.lesson, self.random = teacher.open(4, ranks=WORDS), Random(3)
        ok(self.lesson.post("settings", patience=0, sounds=True))
        self.lesson.deal()
        self._chromium, self._url = chromium, server.url
        self.tablets = {
            student: Finger(self.open(student, f"/j/{self.lesson.code}", size), student.name)
            for student, size in zip(self.lesson.students, sizes, strict=False)
        }
        self.asks, self.busy = 0, Counter()

    def open(self, person, path, size):
        page = self._chromium.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True)
        page.add_init_script(_PROBE)
        give_cookies(page, person.browser, self._url)
        page.goto(self._url + path)
        return page

    def play(self, pause):
        while self.lesson.students[0].view()["status"] == "playing":
            asker = self._move()
            guessers = [student for student in self.lesson.students if self._guess(student)]
            pause(300)
            asked = self._move()
            self.asks += 1
            self.busy.update({asker, asked, *guessers})
            if (tablet := self.tablets.get(asker)) and tablet.page.locator(".water").count():
                pause(300)
                tablet.tap(".talk")
            pause(BETWEEN_ASKS_MS)

    def _move(self):
        student = self.lesson.awaited()
        move = legal_move(student.view(), self.random)
        if tablet := self.tablets.get(student):
            tablet.make(move, fishes=False)
        else:
            ok(student.send(move))
        for tablet in self.tablets.values():
            tablet.wait_for(move["version"] + 1, fishes=False)
        return student

    def _guess(self, student):
        """Returns whether the student could. One with a page must find the buttons on it."""
        view = student.view()
        if "guess" not in view:
            return False
        answer = self.random.choice(view["guess"]["pictures"] or ["yes", "no"])
        if tablet := self.tablets.get(student):
            tablet.settled()
            tablet.tap(f".guess [data-answer='{json.dumps(answer)}']")
        else:
            ok(student.post("me/guesses", table=view["table"], ask=view["guess"]["ask"], answer=answer))
        return True


def measure(game, slowdown):
    (page,) = (tablet.page for tablet in game.tablets.values())
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    game.play(page.wait_for_timeout)
    taps, frames = (page.evaluate(f"probe.{name}") for name in ("taps", "frames"))
    print(
        f"CPU slowed {slowdown} times: {len(taps)} taps, median {statistics.median(taps):.0f} ms, "
        f"{sum(tap <= 100 for tap in taps) / len(taps):.0%} within 100 ms, {max(taps):.0f} ms at most; "
        f"{sum(frame < 33 for frame in frames) / len(frames):.1%} of "
        f"{len(frames)} frames took under 33 ms"
    )
    page.close()
    return statistics.median(taps)


def record(game, folder):
    board = game.open(game.lesson.teacher, f"/sessions/{game.lesson.code}", (1280, 720))
    tablet, phone, *_ = (tablet.page for tablet in game.tablets.values())
    frames = {"tablet": [], "phone": [], "projector": []}

    def shoot(milliseconds):
        for _ in range(max(1, milliseconds // 600)):
            board.wait_for_timeout(150)
            for name, page in zip(frames, (tablet, phone, board), strict=True):
                frames[name].append(Image.open(BytesIO(page.screenshot(type="jpeg"))))

    game.play(shoot)
    shoot(BETWEEN_ASKS_MS)
    for name, shots in frames.items():
        (width, height), columns = shots[0].reduce(2).size, 8 if name == "phone" else 4
        for start in range(0, len(shots), FRAMES_IN_A_STRIP):
            strip = Image.new("RGB", (columns * (width + 4), FRAMES_IN_A_STRIP // columns * (height + 4)))
            for place, shot in enumerate(shots[start : start + FRAMES_IN_A_STRIP]):
                strip.paste(shot.reduce(2), (place % columns * (width + 4), place // columns * (height + 4)))
            strip.save(folder / f"{name}-{start // FRAMES_IN_A_STRIP + 1}.png")


def main():
    with our_server() as server, sync_playwright() as playwright:
        chromium, teacher = (
            playwright.chromium.launch(executable_path=chromium_program()),
            server.new_teacher(),
        )
        if folder := os.environ.get("GOFISH_SCREENSHOTS"):
            record(game := Game(chromium, server, teacher, [TABLET, PHONE, TABLET, TABLET]), Path(folder))
        else:
            usual = measure(Game(chromium, server, teacher, [TABLET]), 1)
            slowed = measure(game := Game(chromium, server, teacher, [TABLET]), 4)
            print(f"a tap takes {slowed / usual:.1f} times as long")
        shares = ", ".join(f"{count / game.asks:.0%}" for count in game.busy.values())
        print(f"of {game.asks} asks, the four students had something to do in {shares}")
