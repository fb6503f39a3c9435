"""What the lessons cannot find by its words. When a page is redrawn, only this file should change."""

QR_CODE = "img[src*='qr']"
RESULT = ".result"
BOOK = ".book"
FISH = ".fish"
FOUND_PICTURE = ".found img"


def cards_of(rank):
    return f"[data-rank='{rank}']"


def seat(number):
    return f"[data-seat='{number}']"


def action(name):
    """A button that has only just appeared ignores taps."""
    return f"#screen:not(.settling) [data-do={name}]"


def table_at(version):
    return f"#screen[data-version='{version}']"
