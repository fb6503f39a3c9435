// The top of the board, with the one obvious next step.

import { root } from "../lib/api.js";
import { clock } from "../lib/clock.js";
import { button, h } from "../lib/dom.js";
import { soundButton, toggleSound } from "../lib/sounds.js";
import { _, ngettext } from "../lib/words.js";
import { opening } from "./buttons.js";
import { isGoing, sceneOf, unseated } from "./facts.js";
import { advance, board, change } from "./state.js";

export const barActions = {
  advance: ({ action, body }) => advance(action, JSON.parse(body)),
  code: () => change({ shows: board.page.shows === "code" ? null : "code" }),
  scores() {
    change({ scores: !board.page.scores, shows: null, picked: null });
    document.querySelector(".bar [data-do=scores]").focus(); // a table's sign leads here too, and has gone
  },
  sound() {
    toggleSound();
    change({});
  },
};

/** A button for one of the lesson's steps. */
export const step = (label, action, body = {}, look = {}) =>
  button("advance", label, {
    "data-key": label,
    disabled: board.page.busy,
    ...look,
    data: { action, body: JSON.stringify(body) },
  });

export const reportLink = (view, look) =>
  h("a", { class: ["button", look], href: `${root}/sessions/${view.code}/report` }, _("Report"));

/** The aquarium has a larger clock of its own. */
export function bar(view, page, hasClock) {
  return h(
    "header",
    { class: "bar", "data-key": "bar" },
    h("a", { class: "button quiet", href: `${root}/teacher` }, _("‹ Decks")),
    h("h1", { dir: "auto" }, view.deck.title),
    view.ended
      ? [scoresButton(view, page), reportLink(view, "primary")]
      : [
          hasClock && clock(view.clock),
          (view.tables.length > 0 || page.shows === "tables") && codeButton(view, page),
          scoresButton(view, page),
          view.tables.length > 0 && soundButton(),
          opening(_("Students"), "students", { class: "quiet", "data-key": "students" }),
          opening(_("More"), "menu", { class: "quiet", "data-key": "menu" }),
          nextSteps(view),
        ],
  );
}

function nextSteps(view) {
  const primary = { class: "primary" };
  const quiet = { class: "quiet" };
  if (view.clock.paused_at !== null) return step(_("Resume"), "resume", {}, primary);
  if (!view.tables.length) {
    if (!view.joinable && !view.players.length)
      return step(_("Open joining"), "settings", { locked: false }, primary);
    return step(
      _("Make groups"),
      "groups",
      {},
      { ...primary, disabled: board.page.busy || !view.players.length },
    );
  }
  const isStarting = view.tables.some((table) => table.status === "lobby");
  if (!isStarting && (view.clock.time_up || !view.tables.some(isGoing))) {
    if (view.options.checking)
      return button("end", _("End session"), { ...primary, disabled: board.page.busy });
    const hasTablets = view.players.some((player) => player.tablet) && !view.on_paper;
    return [
      hasTablets && step(_("Closing check"), "settings", { checking: true }, quiet),
      opening(_("New round"), "round", primary),
    ];
  }
  const waiting = unseated(view).length;
  const seat = ngettext("Seat {n} more student", "Seat {n} more students", waiting);
  return [
    view.tables.some(isGoing)
      ? step(_("Pause"), "pause", {}, isStarting ? quiet : primary)
      : step(_("Mix again"), "rounds", { round: view.round }, quiet),
    isStarting && (waiting ? step(seat, "groups", {}, primary) : step(_("Start"), "start", {}, primary)),
  ];
}

function scoresButton(view, page) {
  const scene = sceneOf(view);
  if (!scene || (page.shows && page.shows !== "tables")) return null;
  const back = scene === "finale" ? _("Finale") : _("Aquarium");
  return button("scores", page.scores ? back : _("Scoreboard"), { class: "quiet", "data-key": "scores" });
}

function codeButton(view, page) {
  const label =
    page.shows === "code" ? _("Show the tables") : [_("Show QR code"), h("b", null, view.join_code)];
  return button("code", label, { class: "join-corner", "data-key": "code" });
}
