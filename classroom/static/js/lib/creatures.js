// The sea creatures that are players' faces, and the other drawings of the game.

import { named } from "./cards.js";
import { h } from "./dom.js";
import { _, ngettext } from "./words.js";

export const drawing = (path) => new URL(`../../${path}.svg`, import.meta.url).pathname;

/** One of the drawings in img/props. */
export const prop = (name, className = "prop") =>
  h("img", { class: className, src: drawing(`img/props/${name}`), alt: "" });

/** The mood is "glad", "oops" or "cheer". A child who has been erased has no creature. */
export const face = (creature, mood) =>
  h(
    "span",
    { class: ["face", mood] },
    creature && h("img", { src: drawing(`creatures/${creature}`), alt: "" }),
  );

export const pearls = (n) =>
  h(
    "span",
    { class: "pearls", role: "img", "aria-label": ngettext("{n} pearl", "{n} pearls", n) },
    prop("pearl"),
    n,
  );

/** For each kind: its title for the best at the table, and the fact. */
const HIGHLIGHTS = {
  run: (n) => [_("Longest run"), ngettext("{n} catch in a row", "{n} catches in a row", n)],
  memory: (n) => [_("Best memory"), ngettext("Remembered {n} card", "Remembered {n} cards", n)],
  pearls: (n) => [_("Most pearls"), ngettext("{n} pearl", "{n} pearls", n)],
  first: () => [_("Quickest start"), _("Made the first book")],
  words: (n) => [_("Most words"), ngettext("Asked for {n} word", "Asked for {n} words", n)],
  giver: (n) => [_("Most generous"), ngettext("Gave {n} card", "Gave {n} cards", n)],
  fisher: (n) => [_("Keenest fisher"), ngettext("Fished {n} card", "Fished {n} cards", n)],
  talker: (n) => [
    _("Best talker"),
    n ? ngettext("Spoke {n} time", "Spoke {n} times", n) : _("Ready to play"),
  ],
};

/** The lines that tell a seat's highlight: its title if it has one, and the fact. */
export const highlightLines = ({ kind, count, best }) => HIGHLIGHTS[kind](count).slice(best ? 0 : 1);

export function medal(highlight) {
  const [first, second] = highlightLines(highlight);
  return h(
    "span",
    { class: "medal" },
    prop(`medal-${highlight.kind}`),
    h("span", null, h("b", null, first), second && [" ", h("small", null, second)]),
  );
}

/** A name behind its creature. */
export const person = (one) => [face(one.creature), named(one)];
