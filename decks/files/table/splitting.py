"""Text to rows: finding the separator, and cutting at it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from decks.files.table.rows import MAX_CELL_LENGTH, MAX_CELLS, Row, Table, gather, too_large

TYPED = " - "
_TYPED = re.compile(
    r"""(?<=[^\s=<>-]) (?:
        \s*(?:[-=]+>|[→⇒=—])\s* | \s+(?:--?|[–−])\s* | (?<=\D)–\s*
        | -\s+(?!(?:en|of|and|or|und)\s) | \s*:(?:\s+|(?=[^\W\d]))
    ) (?=\S)""",
    re.X,
)
"""What people type between a word and its meaning. The hyphen in "T-shirt" or "in- en uitvoer" is not."""
_WIDE_GAP = re.compile(r"(?<=[^\s.)]) {2,}(?=\S)")
_LEAD = re.compile(r"\s*(?:\d{1,3}[.):] +|[-–—*•] +)?")
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t ]*$', re.I | re.M)
_RULED = re.compile(r"^ *+(?:```.*|[-=_|+: ]{3,}+)$", re.M)
_MARKER_TAB = re.compile(r"^[ \t]*+(\w{1,3}[.)]|[^\w\s])\t", re.M)
# A group that is repeated possessively must be atomic: otherwise Python before 3.11.5 matches too much.
_BLANK = re.compile(r'(?>(?>[^\S\n]|[;,|]|"")*+(?:\n|\Z))++')
_GUARD = re.compile(r"^'(?='*[-=+@])")  # the apostrophe that write_csv puts before a formula
_SAMPLE = 100

Record = tuple[int, list[str], bool]


def split_text(text: str, separator: str | None = None) -> Table:
    text = re.sub(r"\r\n?|[\x0b\x85\u2028\u2029]", "\n", text.lstrip("\ufeff")).replace("\u00a0", " ")
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    text = _RULED.sub("", text)
    if "\t" not in (spaced := _MARKER_TAB.sub(r"\1 ", text)):  # a word processor's numbered list
        text = spaced
    if not separator and (cards := _cards_on_one_line(text)):
        return cards
    separator = separator or _likeliest(text)
    records = _records(text, separator)
    if separator == ",":
        sample = text[:5000]
        if sample.count(", ") > sample.count(",") * 0.8:
            separator = ", "
        else:
            records = _rejoined(records, _usual_width(_widths(text, ",")))
    unguarded = ((line, [_GUARD.sub("", cell) for cell in cells], gap) for line, cells, gap in records)
    return Table(gather(unguarded), separator)


def split_typed(line: str) -> list[str]:
    """ "1. saw - zaag" gives ["1. saw", "zaag"]."""
    if len(line) > MAX_CELL_LENGTH:
        return [line]
    start = lead.end() if (lead := _LEAD.match(line)) else 0
    rest = line[start:].rstrip()
    # Columns lined up with spaces count as one gap, so that no pattern crawls through them again and again.
    rest = re.sub(" {3,}", "  ", rest)
    if first := _TYPED.search(rest):
        mark = first[0].strip()
        more = rest[first.end() :]
        cells = [rest[: first.start()], *re.split(f" {re.escape(mark)} ", more)]
    else:
        cells = _WIDE_GAP.split(re.sub(r" [-–=]$", "", rest))
    return [line[:start] + cells[0], *cells[1:]]


def _likeliest(text: str) -> str:
    """The separator that cuts most lines, most evenly. On a tie, the one least often part of a text."""
    scores = {}
    for separator in ("\t", "|", TYPED, ";", ","):
        widths = _widths(text, separator)
        cut = [width for width in widths if width > 1]
        share = len(cut) / max(len(widths), 1)
        if separator == "\t" and share >= 0.5:
            return separator
        if cut and (separator != "," or share >= 0.5):
            scores[separator] = share + cut.count(_usual_width(cut)) / len(widths) / 4
    return max(scores, key=scores.__getitem__, default="\t")


def _widths(text: str, separator: str) -> list[int]:
    return [len(cells) for _, cells, _ in islice(_records(text, separator), _SAMPLE)]


def _usual_width(widths: list[int]) -> int:
    return Counter(widths).most_common(1)[0][0] if widths else 0


def _records(text: str, separator: str) -> Iterator[Record]:
    """Unlike the csv module, this takes a quote that is never closed as text, and reads on."""
    stop = "\n" if separator == TYPED else re.escape(separator) + "\n"
    cell = re.compile(rf'(?: *+"((?>[^"]++|"")*+)" *+|([^{stop}]*+))([{stop}]|\Z)')
    position, line = 0, 1
    while True:
        start = position
        if blank := _BLANK.match(text, position):
            position = blank.end()
        if position >= len(text):
            return
        line += text.count("\n", start, position)
        after_gap, start = position > start, position
        cells: list[str] = []
        for found in cell.finditer(text, position):
            cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
            position = found.end()
            if len(cells) > MAX_CELLS:
                raise too_large()
            if found[3] in ("\n", ""):
                break
        if separator == TYPED and not text.startswith('"', start):
            cells = split_typed(cells[0])
        yield line, cells, after_gap
        line += text.count("\n", start, position)


def _rejoined(records: Iterator[Record], width: int) -> Iterator[Record]:
    """Mends rows made too wide by a comma that nobody quoted: saw,zaag, handzaag."""
    for line, cells, after_gap in records:
        surplus, joined = len(cells) - width, [[cells[0]]]
        for cell in cells[1:]:
            if surplus > 0 and width > 1 and cell.startswith(" ") and cell.strip():
                joined[-1].append(cell)
                surplus -= 1
            else:
                joined.append([cell])
        yield line, [",".join(parts) for parts in joined], after_gap


def _cards_on_one_line(text: str) -> Table | None:
    """ "saw,zaag;file,vijl", as Quizlet can write it, or "saw = zaag, file = vijl"."""
    only = text.strip()
    if "\n" in only or '"' in only:
        return None
    line = text[: text.index(only)].count("\n") + 1
    if re.fullmatch(r"[^,;:\t]+:[^:=\t]+", only) and only.count(",") > 1:  # "Tools: saw, file, drill"
        title, words = only.split(":")
        return Table(gather([(line, [title + ":"], False), (line, words.split(","), False)]), ", ")
    for between in ";,":
        cards = only.rstrip(between).split(between, MAX_CELLS)
        if len(cards) > 1:
            lines = "\n".join(cards)
            table = split_text(lines, _likeliest(lines))
            if len(table.rows) > 1 and all(len(row.filled) > 1 for row in table.rows):
                return Table(tuple(Row(line, row.cells) for row in table.rows), table.separator)
    return None
