// Screens with one short thing to say.

import { emoji } from "../lib/cards.js";
import { person } from "../lib/creatures.js";
import { button, h, problem } from "../lib/dom.js";
import { _ } from "../lib/words.js";

export const scene = (name, ...children) => h("main", { class: ["scene", name], "data-key": name }, children);

export function whoIsYoungest(view, choice) {
  const name = (seat, number) =>
    !seat.bot && button("youngest", person(seat), { class: "primary", data: { seat: number } });
  return scene(
    "youngest",
    h("h1", null, _("Who is the youngest?")),
    h("p", null, _("The youngest starts. Talk and find out. Then one of you taps the name.")),
    h("div", { class: "choices" }, view.seats.map(name)),
    problem(choice.problem),
  );
}

export const paused = () =>
  scene(
    "paused",
    emoji("1F440", "mascot"),
    h("h1", null, _("Eyes on your teacher")),
    h("p", null, _("The game is paused.")),
  );
