// The other players, across the table.

import { back, books, fit } from "../lib/cards.js";
import { person } from "../lib/creatures.js";
import { button, h } from "../lib/dom.js";
import { _, ngettext } from "../lib/words.js";
import { mustI, others } from "./turn.js";

const MOST_BACKS = 6;

export function seats(view, choice) {
  return h("div", { class: "seats" }, ...others(view).map((number) => seat(view, choice, number)));
}

function seat(view, choice, number) {
  const { name, cards, out, books: laid, stand_in: isAway } = view.seats[number];
  const askable = mustI(view, "ask") && !out;
  const isAsked = view.waiting_for.move === "answer" && view.waiting_for.seat === number;
  const chosen = isAsked || choice.seat === number;
  const wanted = askable && choice.rank !== undefined && choice.seat === undefined;
  const hand = h(
    "span",
    {
      class: "seat-hand",
      role: "img",
      "aria-label": out ? _("Out") : ngettext("{n} card", "{n} cards", cards),
    },
    Array.from({ length: Math.min(cards, MOST_BACKS) }, back),
    h("b", null, out ? _("Out") : cards),
  );
  const who = h(
    "span",
    { class: "seat-name", vars: fit(name, 9.5, name.split(/[ -]/)) },
    person(view.seats[number]),
  );
  const flag = isAway ? _("Away") : view.turn === number && _("Asking");
  return button(
    "seat",
    [
      h("span", { class: "seat-head" }, who, hand),
      // A book often follows an ask, and its picture would tell what that word means.
      laid.length
        ? books(view.deck, laid, { shown: view.shown, faceDown: true })
        : h("span", { class: "books no-books" }, _("No books yet")),
      flag && h("span", { class: "turn-flag" }, flag),
    ],
    {
      class: [
        "seat",
        view.turn === number && "on-turn",
        chosen && "chosen",
        wanted && "wanted",
        out && "out",
      ],
      "aria-pressed": String(chosen),
      disabled: !askable,
      data: { seat: number },
    },
  );
}
