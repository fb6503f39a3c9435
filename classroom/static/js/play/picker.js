// Picking a sea creature, before the deal. rooms/creatures.py has the same species and colours.

import { face } from "../lib/creatures.js";
import { button, h, problem } from "../lib/dom.js";
import { _, N_ } from "../lib/words.js";
import { scene } from "./scenes.js";

const SPECIES = {
  seahorse: N_("Seahorse"),
  starfish: N_("Starfish"),
  jellyfish: N_("Jellyfish"),
  pufferfish: N_("Pufferfish"),
  narwhal: N_("Narwhal"),
  seal: N_("Seal"),
  ray: N_("Ray"),
  axolotl: N_("Axolotl"),
  squid: N_("Squid"),
  snail: N_("Sea snail"),
  anglerfish: N_("Anglerfish"),
  walrus: N_("Walrus"),
};
const COLOURS = {
  orange: N_("Orange"),
  pink: N_("Pink"),
  yellow: N_("Yellow"),
  green: N_("Green"),
  blue: N_("Blue"),
  purple: N_("Purple"),
};

const colourAt = (place) => Object.keys(COLOURS)[(place + 3 * Math.floor(place / 6)) % 6];

export const pickButton = (view) =>
  button("picks", [face(view.creature), _("Pick your creature")], { class: "pick" });

export function picker(view, choice) {
  const shown = choice.sending ? choice.wanted : view.creature;
  const [species, colour] = shown.split("-");
  const option = (creature, label) =>
    button("creature", face(creature, creature === shown && "glad"), {
      "aria-label": _(label),
      "aria-pressed": String(creature === shown),
      data: { creature },
    });
  const group = (name, label, options) =>
    h("div", { class: name, role: "group", "aria-label": label }, options);
  const wasTaken = choice.wanted && choice.wanted !== shown && !choice.problem;
  return scene(
    "picker",
    h("h1", null, _("Pick your creature")),
    group(
      "species",
      _("Creature"),
      Object.entries(SPECIES).map(([one, label], place) =>
        option(`${one}-${one === species ? colour : colourAt(place)}`, label),
      ),
    ),
    group(
      "colours paper",
      _("Colour"),
      Object.entries(COLOURS).map(([one, label]) => option(`${species}-${one}`, label)),
    ),
    problem(choice.problem),
    h(
      "p",
      { class: "taken", role: "status" },
      wasTaken && _("Someone has that colour, so you get this one."),
    ),
    h("div", { class: "choices" }, button("picks", _("That is me!"), { class: "primary" })),
  );
}
