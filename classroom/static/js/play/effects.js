// What makes the table lively: a fishing line, sparkles and sounds. None of it takes a tap or holds anyone up.

import { prop } from "../lib/creatures.js";
import { h } from "../lib/dom.js";
import { play } from "../lib/sounds.js";
import { eventsSince } from "./turn.js";

export const CAST_MS = 600;
const ROD = 36; // half of its width
const SPARKLES = 12;
const SPARKLES_REACH = 190;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** A transform that centres an element on a point. */
export const at = ([x, y], more = "") => `translate(${x}px, ${y}px) translate(-50%, -50%) ${more}`;

/** Shows an element above the page for as long as its animation lasts. */
export function flourish(element, frames, timing) {
  element.classList.add("flying");
  element.setAttribute("aria-hidden", "true");
  document.body.append(element);
  const visible = frames.map((frame) => ({ opacity: 1, easing: "ease-in-out", ...frame }));
  element.animate(visible, timing).onfinish = () => element.remove();
}

/** A line goes out from a player's rod to a spot on the water, and is reeled in again. */
export function cast(fisher, to, delay = 0) {
  const side = to[0] < fisher[0] ? -1 : 1;
  const rod = at([fisher[0] + side * 1.2 * ROD, fisher[1] - 0.2 * ROD], `scaleX(${side})`);
  const from = [fisher[0] + side * 2.1 * ROD, fisher[1] - 1.1 * ROD]; // the rod's tip
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const turned = `translate(${from[0]}px, ${from[1]}px) rotate(${Math.atan2(down, across)}rad)`;
  const line = (part, offset) => ({ transform: `${turned} scaleX(${part})`, offset });
  const timing = { duration: 2 * CAST_MS, delay };
  flourish(prop("rod", "rod"), [{ transform: rod }, { transform: rod }], timing);
  const vars = { length: `${Math.hypot(across, down)}px` };
  flourish(h("span", { class: "line", vars }), [line(0, 0), line(1, 0.3), line(1, 0.6), line(0, 1)], timing);
  const float = (point, offset, more) => ({ transform: at(point, more), offset });
  const bob = [float(to, 0.3), float(to, 0.45, "translateY(30%) scale(0.8)"), float(to, 0.6)];
  flourish(prop("float", "float"), [float(from, 0), ...bob, float(from, 1)], timing);
  flourish(
    prop("splash", "splash"),
    [{ transform: at(to, "scale(0.2)") }, { transform: at(to, "scale(1.4)"), opacity: 0 }],
    { duration: CAST_MS, delay: delay + 0.6 * CAST_MS },
  );
}

export function sparkle(point, delay) {
  for (let index = 0; index < SPARKLES; index++) {
    const [angle, far] = [(2 * Math.PI * index) / SPARKLES, SPARKLES_REACH * (index % 2 ? 1 : 0.65)];
    const end = [point[0] + far * Math.cos(angle), point[1] + far * Math.sin(angle)];
    const frames = [
      { transform: at(point, "scale(0.2)"), easing: "ease-out" },
      { transform: at(end, "scale(1.1) rotate(90deg)"), offset: 0.65 },
      { transform: at(end, "scale(0.3) rotate(140deg)"), opacity: 0 },
    ];
    flourish(prop("sparkle", "sparkle"), frames, { duration: 1000, delay });
  }
}

export function celebrate(screen) {
  const top = screen.querySelector(".podium .top");
  if (top) sparkle(centre(top), 300);
}

/** A tablet sounds only for its own player, or a table of four would ring like a chorus. */
export function sound(previous, view) {
  const isMine = ({ seat }) => seat === view.seat;
  const events = eventsSince(previous, view).filter(isMine);
  const ask = events.find(({ event }) => event === "answered");
  if (view.status === "over") return previous.status === "playing" && play("fanfare");
  if (ask) play(ask.given ? "catch" : "miss");
  if (events.some(({ event }) => event === "booked")) play("book", 0.7);
  if (gainedPearl(previous, view)) play("pearl");
  else if (!ask && isMine(view.waiting_for ?? {}) && !isMine(previous.waiting_for ?? {})) play("turn");
}

export const gainedPearl = (previous, view) =>
  view.seats[view.seat]?.pearls > previous.seats[view.seat]?.pearls;
