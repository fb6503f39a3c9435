// Fishing. The server has drawn the card already; this player's screen holds it back until the line is in.

import { prop } from "../lib/creatures.js";
import { button, h } from "../lib/dom.js";
import { answerText } from "../lib/speech.js";
import { _ } from "../lib/words.js";
import { eventsSince, lastAsk, nameAt } from "./turn.js";

/** The view to show in place of `next` while its card is still in the water, or null. */
export function beforeCatch(previous, next) {
  if (previous?.table !== next.table || next.status !== "playing") return null;
  if (previous.fishing) return previous.version === next.version ? previous : null;
  const [ask, draw, ...rest] = eventsSince(previous, next);
  const isMyMiss =
    ask?.event === "answered" && ask.seat === next.seat && ["fish", "lucky"].includes(draw?.why);
  if (!isMyMiss) return null;
  const hasMovedOn = next.waiting_for.move === "answer" || rest.some(({ event }) => event === "answered");
  if (hasMovedOn) return null;
  const events = next.events.filter(({ number }) => number <= ask.number);
  const idle = {
    waiting_for: { seat: null, move: "fish" },
    to_say: undefined,
    guess: undefined,
    nudged: false,
  };
  return { ...previous, ...idle, version: next.version, events, fishing: true };
}

export function fishing(view) {
  const { asked, rank } = lastAsk(view);
  const { deck } = view;
  return [
    h(
      "h1",
      null,
      `${nameAt(view, asked)}: `,
      h("q", { lang: deck.language }, answerText(deck, deck.words[rank], false)),
    ),
    button("fish", h("span", null, prop("rod"), _("Tap the water!")), { class: "water" }),
  ];
}
