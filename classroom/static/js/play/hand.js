// This player's cards, in a stack for each word, and their books.

import { books, card, meanings, picture, rankOf, wordlessLabel } from "../lib/cards.js";
import { face, pearls } from "../lib/creatures.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { isShown, moodOf, mustI, recalls } from "./turn.js";

const STACK_WIDTH = 1.1;
const STACK_HEIGHT = 1.64;
const WIDEST_CARD = 170;

export function mine(view, choice) {
  const { books: laid, pearls: earned, picture: animal } = view.seats[view.seat];
  const ranks = [...new Set(view.hand.map(rankOf))];
  return h(
    "section",
    { class: ["mine", view.waiting_for.seat === view.seat && "on-turn"], "aria-label": _("Your cards") },
    handRoom(ranks.map((rank) => stack(view, choice, rank))),
    h(
      "div",
      { class: "myself" },
      face(view.creature, moodOf(view, view.seat)),
      view.little && animal && picture(animal, "emoji"), // the name that the others call
      (earned > 0 || (view.guesses && view.seats.length > 2)) && pearls(earned),
    ),
    h(
      "div",
      { class: "my-books" },
      h("span", null, _("Your books")),
      laid.length
        ? books(view.deck, laid, { shown: view.shown })
        : h("span", { class: "no-books" }, _("Collect {n} of the same.", { n: view.rules.book })),
    ),
  );
}

export const handRoom = (stacks) => h("div", { class: "hand-room" }, h("div", { class: "hand" }, stacks));

/** Make the cards as large as their room allows, in as many even rows as that takes. */
export function fitHand(screen) {
  const hand = screen.querySelector(".hand");
  const stacks = hand?.children.length;
  if (!stacks) return;
  const { clientWidth, clientHeight } = hand.parentNode;
  let best = { width: 0, columns: 1 };
  for (let rows = 1; rows <= stacks; rows++) {
    const columns = Math.ceil(stacks / rows);
    const width = Math.min(
      (clientWidth - 2) / columns / STACK_WIDTH,
      clientHeight / rows / STACK_HEIGHT,
      WIDEST_CARD,
    );
    if (width > best.width) best = { width, columns };
  }
  const width = Math.floor(best.width);
  screen.style.setProperty("--card", `${width}px`);
  screen.style.setProperty("--row", `${best.columns * width * STACK_WIDTH + 2}px`);
}

function stack(view, choice, rank) {
  const word = view.deck.words[rank];
  const cards = view.hand.filter((number) => rankOf(number) === rank);
  const isAskedFor = view.turn === view.seat && view.waiting_for.rank === rank;
  const isPointedOut =
    (choice.problem || view.little) && mustI(view, "answer") && view.waiting_for.rank === rank;
  const chosen = Boolean(choice.rank === rank || ((isAskedFor || isPointedOut) && isShown(view, rank)));
  const isAlmost = cards.length === 3;
  const caption = word.faces?.[cards[cards.length - 1] % 4]?.caption;
  const label = recalls(view) ? [wordlessLabel(word, rank)] : [word.word, !view.deck.whole_cards && caption];
  return button(
    "card",
    [
      cards.map((number) => card(view.deck, word, { face: number % 4, wordless: recalls(view) })),
      cards.length > 1 &&
        h("b", { class: "count", "data-text": isAlmost ? _("1 more!") : `×${cards.length}` }),
    ],
    {
      class: ["stack", chosen && "chosen", isAlmost && "almost"],
      "data-key": `rank-${rank}`,
      "aria-label": [...label, cards.length].filter(Boolean).join(", "),
      "aria-description": !recalls(view) && !word.picture && meanings(word)[0],
      "aria-pressed": String(chosen),
      disabled: !mustI(view, "ask"),
      data: { rank },
    },
  );
}
