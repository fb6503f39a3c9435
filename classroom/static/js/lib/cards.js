// Cards, books and table badges.

import { root } from "./api.js";
import { h } from "./dom.js";
import { _ } from "./words.js";

export const rankOf = (card) => Math.floor(card / 4);
export const pictureUrl = (name) => `${root}/pictures/${name}`;
export const picture = (name, className) => h("img", { class: className, src: pictureUrl(name), alt: "" });
export const emoji = (code, className = "emoji") => picture(`openmoji/${code}.svg`, className);
export const back = () => h("span", { class: "card back" });

/** What stands for a word that is not shown. */
export const clue = (word) => word.hint || word.translation;

/** Card `face` of a word's four. A `wordless` card shows only the picture, or else a clue. */
export function card(deck, word, { face, wordless } = {}) {
  const own = word.faces?.[face ?? (deck.whole_cards ? 0 : -1)];
  const shown = own?.picture || word.picture;
  if (deck.whole_cards && shown) return h("span", { class: "card whole" }, picture(shown));
  const hides = wordless && Boolean(shown || clue(word));
  const caption = hides ? !shown && clue(word) : own?.caption || word.word;
  return h(
    "span",
    { class: ["card", hides && "wordless"], lang: deck.language, dir: "auto" },
    h(
      "span",
      { class: "card-band", "aria-hidden": "true" },
      hides ? "?" : h("span", { "data-text": word.word, vars: fit(word.word, 15, [word.word]) }),
    ),
    shown ? picture(shown, "card-picture") : null,
    caption &&
      h(
        "span",
        { class: "card-word" },
        h("span", { vars: fit(caption, 9.5, caption.split(" "), shown ? 2 : 5) }, caption),
      ),
  );
}

export function books(deck, ranks) {
  const book = ({ word, picture: name }) =>
    h(
      "span",
      { class: "book", role: "img", "aria-label": word, title: word },
      name ? picture(name) : h("span", { vars: fit(word, 6.5, word.split(" "), 3) }, word),
    );
  return h("span", { class: "books" }, ...ranks.map((rank) => book(deck.words[rank])));
}

export const badge = (group) => h("span", { class: "badge" }, picture(group.picture), group.name);

/** A name, behind its animal or robot if it has one. */
export const person = ({ name, picture: face }) => [
  face ? picture(face, "emoji") : null,
  h("bdi", null, name),
];

/** CSS variables --name and --on-name: a colour, and one for text that can be read on it. */
export function colours(name, colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => ((Number.parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  const light = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  const dark = light > 0.33 ? "var(--ink)" : "#000";
  return { [name]: colour, [`on-${name}`]: light > 0.18 ? dark : "var(--white)" };
}

export const credit = () => h("p", { class: "credit" }, _("Pictures include OpenMoji, CC BY-SA 4.0"));

/** How far text must shrink until it fits so many `rows`, and its longest line a width of about `letters`. */
export function fit(text, letters, lines, rows = 2) {
  const longest = Math.max(Math.sqrt((text.length * letters) / rows), ...lines.map((line) => line.length));
  return { fit: Math.max(0.45, Math.min(1, letters / longest)).toFixed(2) };
}
