// What has just happened in the round. Views hold no events, so each is compared with what was seen before.

import { play } from "../../lib/sounds.js";
import { _ } from "../../lib/words.js";
import { sceneOf } from "../facts.js";

const FRESH_MS = 5000;
// By then the table has asked for other words, so a neighbour cannot tell which word the picture is.
const HELD_BACK_MS = 30000;
const QUIET_MS = 8000; // eight tables make many books

/** When each thing was first seen. What was there when the page loaded is long past. */
const seen = new Map();
let lastStage;
let lastSound = -Infinity;

const age = (view, thing) => Date.now() - seen.get(`${view.round} ${thing}`);

/** Call this before each drawing. It plays the sounds, and gives each new scene the projector. */
export function notice(view, page) {
  const isLoading = lastStage === undefined;
  function isNew(thing) {
    const key = `${view.round} ${thing}`;
    if (seen.has(key)) return false;
    seen.set(key, isLoading ? 0 : Date.now());
    return !isLoading;
  }
  const { fish, pearls, goal } = view.aquarium;
  let hasNewFish = false;
  for (const [number, ranks] of Object.entries(fish))
    ranks.forEach((rank, index) => {
      if (isNew(`fish ${number} ${index}`)) hasNewFish = true;
      if (rank !== null) isNew(`picture ${number} ${index}`);
    });
  const hasFilled = goal !== null && pearls >= goal && isNew("goal");
  const scene = sceneOf(view);
  if (scene === "finale" && isNew("finale")) sound("fanfare");
  else if (hasFilled) sound("book", "pearl");
  else if (hasNewFish && Date.now() - lastSound > QUIET_MS) sound("splash");

  const stage = `${view.round} ${scene === "finale"}`;
  if (stage !== lastStage) page.scores = false;
  lastStage = stage;
}

function sound(...names) {
  for (const [index, name] of names.entries()) play(name, 0.7 * index);
  lastSound = Date.now();
}

/** A table's fish, oldest first. `rank` is null for one that may show no picture now. */
export function fishOf(view, { number }) {
  const { fish, recalling } = view.aquarium;
  return fish[number].map((rank, index) => ({
    index,
    rank: recalling && age(view, `picture ${number} ${index}`) < HELD_BACK_MS ? null : rank,
    isFresh: age(view, `fish ${number} ${index}`) < FRESH_MS,
  }));
}

export const countFish = (view) => Object.values(view.aquarium.fish).flat().length;

/** A full chest stays full, even if latecomers or another clock raise the goal. */
export const isChestFull = (view) => age(view, "goal") >= 0;
export const hasJustFilled = (view) => age(view, "goal") < 2 * FRESH_MS;

/** The two things that the whole class is told. */
export function news(view) {
  if (sceneOf(view) === "finale") return _("Well played, everyone!");
  return hasJustFilled(view) && _("The chest is full. Well done, everyone!");
}
