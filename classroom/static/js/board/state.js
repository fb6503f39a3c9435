// The latest view, what the teacher has open, and sending what she decides.

import { call } from "../lib/api.js";
import { pageData } from "../lib/dom.js";
import { ngettext } from "../lib/words.js";

const SETTLE_MS = 600; // "Start" appears where "Make groups" was, so a double click must not hit both

export const board = {
  view: pageData("view"),
  /** `shows` is what fills the projector, `panel` the dialog over it, and `scores` the scoreboard's turn. */
  page: { shows: null, scores: false, step: 0, panel: null, picked: null, busy: false, problem: null },
  draw: () => {},
  accept: () => {},
};
export const path = `/rooms/${board.view.code}`;

export function change(page) {
  board.page = { ...board.page, problem: null, ...page };
  board.draw();
}

/** Calls the room's API, and passes the answer on. Says whether it worked. */
export async function request(action, body, onAnswer) {
  try {
    onAnswer(await call(`${path}/${action}`, body));
    return true;
  } catch (refusal) {
    change({ problem: refusal.message });
    return false;
  }
}

/** What ending the closing check would lose, or nothing if nobody is still at it. */
export function checkWarning() {
  const { checked, players } = board.view;
  const busy = checked === null ? 0 : players.filter((player) => player.tablet).length - checked;
  if (busy <= 0) return "";
  return ngettext(
    "This ends the closing check, which {n} student has not finished. Answers so far are kept.",
    "This ends the closing check, which {n} students have not finished. Answers so far are kept.",
    busy,
  );
}

/** A new round, a deal or other words close the closing check, so she is asked first. */
function mayEndCheck(action, body) {
  const warning = (action === "rounds" || action === "start" || body.ranks) && checkWarning();
  return !warning || confirm(warning);
}

/** `then` is how the page changes if it worked. */
export async function act(action, body = {}, then = {}) {
  if (!mayEndCheck(action, body)) return false;
  return request(action, body, (view) => {
    board.accept(view);
    change(then);
  });
}

/** One of the lesson's steps: it closes whatever is open, and shows the tables. */
export async function advance(action, body) {
  if (board.page.busy) return;
  change({ busy: true });
  await act(action, body, { panel: null, shows: null, picked: null });
  setTimeout(() => change({ busy: false, problem: board.page.problem }), SETTLE_MS);
}

export const openPanel = (name, details) => change({ panel: { name, ...details } });
