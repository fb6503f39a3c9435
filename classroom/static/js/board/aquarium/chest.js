// The chest that the whole class fills with pearls.

import { prop } from "../../lib/creatures.js";
import { h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/words.js";
import { hasJustFilled, isChestFull } from "./moments.js";
import { scatter } from "./tank.js";

const SPRAYED = 24;

/** Only the drawing. Each new count drops a pearl into it. */
export function chest(view, ...extras) {
  const { pearls, goal } = view.aquarium;
  const isFull = isChestFull(view);
  return h(
    "span",
    { class: ["chest", isFull && "full"], vars: { filled: isFull ? 1 : (pearls / goal).toFixed(2) } },
    h("span", { class: "heap" }),
    h("span", { class: "drop", "data-key": pearls }, pearls > 0 && prop("pearl")),
    isFull && [1, 2, 3].map(() => prop("sparkle", "sparkle")),
    extras,
  );
}

const sprayed = (_nothing, index) =>
  h("span", { class: "spray", vars: { turn: index / SPRAYED, chance: scatter(index + 1) } }, prop("pearl"));

export function treasure(view) {
  const { pearls, goal } = view.aquarium;
  const count = () => {
    if (isChestFull(view)) return ngettext("{n} pearl", "{n} pearls", pearls);
    return pearls ? _("{pearls} of {goal}", { pearls, goal }) : _("Goal: {goal}", { goal });
  };
  return h(
    "div",
    { class: "treasure", role: "group", "aria-label": _("The class’s pearls"), "data-key": "treasure" },
    chest(view, hasJustFilled(view) && Array.from({ length: SPRAYED }, sprayed)),
    h("p", null, prop("pearl"), count()),
  );
}
