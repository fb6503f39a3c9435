// The water behind the whole board, with a fish for each book.

import { fit, picture, pictureOf } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { ngettext } from "../../lib/words.js";
import { countFish, fishOf } from "./moments.js";

// The newest fish swim in front, each round a place of its own. Older ones join their table's shoal.
const PLACES = 24;
const LANES = 4;
const SHOAL = 26;

/** A fraction that looks random, but is the same at every drawing. */
export const scatter = (seed) => Number((Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1).toFixed(3));

export const fishToken = () => h("span", { class: "token kind-1" }, h("span", { class: "body" }));

export const water = (attributes, ...swimmers) =>
  h(
    "div",
    { class: "tank", "data-key": "tank", ...attributes },
    ["weed-1", "coral", "weed-2"].map((kind) => h("span", { class: ["plant", kind] })),
    [1, 2, 3].map((seed) => h("span", { class: "bubbles", vars: { chance: scatter(seed), seed } })),
    swimmers,
  );

export function tank(view) {
  const count = countFish(view);
  const label = ngettext("An aquarium with {n} fish", "An aquarium with {n} fish, one for each book", count);
  return water(
    {
      class: ["tank", view.clock.paused_at !== null && "paused"],
      role: count > 0 && "img",
      "aria-label": count > 0 && label,
    },
    view.tables.map((table, position) => school(view, table, position)),
  );
}

function school(view, table, position) {
  const all = fishOf(view, table);
  const tables = view.tables.length;
  const places = Math.max(1, Math.floor(PLACES / tables));
  const columns = Math.ceil((places * tables) / LANES);
  function placed(one) {
    // Steps of seven reach every place, and spread a table's first fish out.
    const place = position * places + (((one.index + position) * 7) % places);
    const lane = place % LANES;
    const newer = all.length - 1 - one.index;
    return fish(view, table, one, newer >= places, {
      across: (Math.floor(place / LANES) + (lane % 2 ? 0.75 : 0.25)) / columns,
      down: lane / (LANES - 1),
      age: newer / places,
    });
  }
  const far = ({ index }) =>
    h("i", { vars: { across: scatter(index + 50 * table.number), down: ((index * 7) % SHOAL) / SHOAL } });
  return h(
    "div",
    {
      class: "school",
      "data-key": table.number,
      vars: { group: table.colour, home: (position + 0.5) / tables, chance: scatter(table.number) },
    },
    h("span", { class: "shoal", "data-key": "shoal" }, all.slice(0, -places).slice(0, SHOAL).map(far)),
    all.slice(-places - 1).map(placed),
  );
}

function fish(view, table, { index, rank, isFresh }, isLeaving, place) {
  const chance = scatter(31 * table.number + index);
  const kind = `kind-${1 + ((table.number + index) % 3)}`;
  return h(
    "span",
    {
      class: ["fish", kind, isFresh && "fresh", isLeaving && "leaving"],
      "data-key": index,
      vars: { ...place, chance, way: chance < 0.5 ? -1 : 1 },
    },
    h(
      "span",
      { class: "swimmer" },
      h("span", { class: "body" }),
      h("span", { class: "load" }, load(view, table, (table.deck ?? view.deck).words[rank])),
    ),
  );
}

/** The picture, or else the word if nobody must recall it, or else the table's animal. */
function load(view, table, word) {
  if (word?.picture) return pictureOf(word);
  if (!word || view.aquarium.recalling) return picture(table.picture, "animal");
  return h("b", { dir: "auto", vars: fit(word.word, 5.5, word.word.split(" "), 2, 0.3) }, word.word);
}
