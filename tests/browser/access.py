"""What every screen is held to: axe-core, touch targets, stillness and 200% zoom."""

import io
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import give_cookies, keep

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# axe cannot judge text on the water's gradient, so it is given the darkest end of it.
_VIOLATIONS = """async (tags) => {
    scrollTo(0, document.body.scrollHeight); // where a bar that sticks to the foot covers nothing
    document.body.style.background = "var(--water-deep)";
    const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(options);
    document.body.style.background = "";
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""
_MOVING = """() => [...document.querySelectorAll("*")].filter((element) =>
    [null, "::before", "::after"].some((part) => {
        const { animationName, transitionDuration } = getComputedStyle(element, part);
        return animationName !== "none" || /[1-9]/.test(transitionDuration);
    })).map((element) => `moves: ${element.localName}.${element.className}`)"""
_OUT_OF_REACH = """() => {
    const faults = [];
    const within = document.querySelector("dialog[open], .export[open]") ?? document;
    for (const area of [document.documentElement, ...document.querySelectorAll(".screen, dialog[open]")])
        if (area.scrollWidth > area.clientWidth + 1) faults.push(`scrolls sideways: ${area.localName}`);

    const isInSentence = (link) => link.matches("a") && getComputedStyle(link).display === "inline"
        && [...link.parentNode.childNodes].some((node) => node.data?.trim());
    const size = (element) => {
        const { width, height } = element.getBoundingClientRect();
        return Math.round(Math.min(width, height));
    };
    const canBeHit = (target) => ["center", "start", "end"].some((block) => {
        target.scrollIntoView({ block, inline: "center" });
        const { x, y, width, height } = target.getClientRects()[0];
        return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    const controls = "a[href], button, input, select, textarea, summary, [role=button], [role=slider]";
    for (const control of within.querySelectorAll(controls)) {
        if (control.disabled || !control.checkVisibility({ visibilityProperty: true })) continue;
        const target = [control, ...(control.labels ?? [])].find((one) => size(one) >= 44) ?? control;
        const name = control.cloneNode().outerHTML.slice(0, 70);
        if (size(target) < 44 && !isInSentence(control)) faults.push(`${size(target)} px: ${name}`);
        else if (!canBeHit(target)) faults.push(`covered or cut off: ${name}`);
    }
    return faults;
}"""
_SHOWN_CONTROLS = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility()).length"""
_TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Tour:
    """One page that becomes one person's device after another, and notes what is wrong at each stop."""

    def __init__(self, page, site, app):
        self.page, self.site, self.urls = page, site, app.url_map.bind("")
        self.faults, self.routes = {}, set()
        page.add_init_script(path=AXE)

    def go(self, path, person=None, size=None):
        if person:
            self.page.context.clear_cookies()
            give_cookies(self.page, person.browser, self.site)
        if size:
            self.resize(*size)
        self.page.goto(self.site + path)

    def sit(self, student, size=None):
        self.go(f"/j/{student.path.rpartition('/')[2]}", student, size)

    def visit(self, path, shows="h1"):
        self.go(path)
        self.stop(path.strip("/").replace("/", "-") or "home", shows)

    def stop(self, name, shows):
        """`shows` is a selector that proves that the page is in the state meant."""
        page, size = self.page, self.page.viewport_size
        expect(page.locator(shows).first).to_be_visible()
        page.wait_for_load_state()  # the text can be there before its styles are
        if self.urls.test(path := urlsplit(page.url).path, "GET"):
            self.routes.add(self.urls.match(path, return_rule=True)[0].rule)
        faults = (
            page.evaluate(_VIOLATIONS, WCAG_22_AA) + page.evaluate(_MOVING) + page.evaluate(_OUT_OF_REACH)
        )
        controls = page.evaluate(_SHOWN_CONTROLS)
        self.resize(size["width"] // 2, size["height"] // 2)
        faults += [f"at 200%, {fault}" for fault in page.evaluate(_OUT_OF_REACH) if fault not in faults]
        zoomed = page.evaluate(_SHOWN_CONTROLS)
        keep(page, f"zoomed-{name}")
        self.resize(size["width"], size["height"])
        if zoomed < min(controls, page.evaluate(_SHOWN_CONTROLS)):  # one that stays away went by itself
            faults.append("at 200%, a control has gone")
        for fault in faults:
            self.faults.setdefault(fault, name)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(_TWO_FRAMES)

    def stands_out_in_grey(self, selector):
        """A pressed control must differ from its unpressed self in lightness, by 3 to 1, not only in hue."""
        control = self.page.locator(selector).first.element_handle()
        control.evaluate("(it) => { it.blur(); it.scrollIntoView({ block: 'center' }); }")
        box = control.bounding_box()
        around = {
            "x": box["x"] - 8,
            "y": box["y"] - 8,
            "width": box["width"] + 16,
            "height": box["height"] + 16,
        }

        def pixels():
            data = Image.open(io.BytesIO(self.page.screenshot(clip=around))).convert("RGB").tobytes()
            return zip(data[::3], data[1::3], data[2::3], strict=True)

        pressed = pixels()
        control.evaluate("""(it) => {
            it.setAttribute = () => {}; // or the next redraw of a live page would press it again
            it.classList.remove("chosen");
            it.ariaPressed = "false";
        }""")
        changed = sum(a != b and contrast(a, b) >= 3 for a, b in zip(pressed, pixels(), strict=True))
        control.evaluate("(it) => { delete it.setAttribute; it.ariaPressed = 'true'; }")
        if changed < 2 * (box["width"] + box["height"]):  # a thin line all round
            self.faults[f"told by colour alone: {selector}"] = self.page.url


def contrast(one, other):
    """WCAG's ratio between two colours, each as red, green and blue from 0 to 255."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    red, green, blue = (
        part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
