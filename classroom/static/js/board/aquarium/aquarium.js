// The projector during play. It tells of tables, never of one child: names and scores are on the scoreboard.

import { colours, picture } from "../../lib/cards.js";
import { clock, minutesAndSeconds } from "../../lib/clock.js";
import { face, prop } from "../../lib/creatures.js";
import { button, h } from "../../lib/dom.js";
import { dealing } from "../../lib/paper.js";
import { _, ngettext } from "../../lib/words.js";
import { booksLaid, isGoing, isOffline, isUnscored, playerById } from "../facts.js";
import { againButton, STALLED_SECONDS, scoreButton, secondsWaited, waitingList } from "../tables.js";
import { treasure } from "./chest.js";
import { fishOf, hasJustFilled, news } from "./moments.js";
import { fishToken, tank } from "./tank.js";

export function aquarium(view) {
  const count = view.tables.length;
  const size = count > 20 ? "crowd" : count > 10 && "many";
  const middle = [clock(view.clock), view.aquarium.goal !== null && treasure(view)].filter(Boolean);
  const half = middle.length ? Math.ceil(count / 2) : count;
  const side = (key, tables) =>
    h(
      "div",
      { class: "side", "data-key": key },
      tables.map((table) => team(view, table)),
    );
  return [
    tank(view),
    waitingList(view, false),
    h(
      "main",
      { class: ["aquarium", size], "data-key": "aquarium", vars: { tables: count + (count % 2) } },
      h("div", { class: "on-paper", "data-key": "paper" }, view.tables.filter(isUnscored).map(paperNote)),
      h(
        "div",
        { class: "news", "aria-hidden": "true", "data-key": "news" },
        hasJustFilled(view) && h("p", null, news(view)),
      ),
      h(
        "div",
        { class: "seabed", "data-key": "seabed" },
        side("left", view.tables.slice(0, half)),
        middle.length > 0 && [
          h("div", { class: "middle", "data-key": "middle" }, middle),
          side("right", view.tables.slice(half)),
        ],
      ),
    ),
  ];
}

const paperNote = (table) =>
  h(
    "p",
    { class: "paper", "data-key": table.id },
    h("span", null, h("b", null, table.name), " ", dealing(table)),
    scoreButton(table),
  );

function team(view, table) {
  const trouble = isGoing(table) && !table.paper && troubleAt(view, table);
  const isOver = table.status === "over";
  const cheers = hasJustFilled(view) || fishOf(view, table).some(({ isFresh }) => isFresh);
  const mood = cheers ? "cheer" : isOver && "glad";
  return h(
    "section",
    {
      class: ["team", trouble && "troubled"],
      "data-key": table.number,
      vars: colours("group", table.colour),
    },
    h("div", { class: "flag" }, trouble ? h("p", null, trouble) : againButton(view, table)),
    h(
      "div",
      { class: "crew" },
      table.seats.map((seat) => face(seat.creature, mood)),
    ),
    button(
      "scores",
      [picture(table.picture, "animal"), h("span", { class: "team-name" }, table.name), " ", progress(table)],
      { class: "sign" },
    ),
  );
}

function troubleAt(view, table) {
  const players = table.seats.map((seat) => playerById(view, seat.player)).filter(Boolean);
  const offline = players.filter(isOffline).length;
  const waited = secondsWaited(table);
  if (offline) return ngettext("{n} offline", "{n} offline", offline);
  return waited > STALLED_SECONDS && _("Waiting {time}", { time: minutesAndSeconds(waited) });
}

function progress(table) {
  if (table.status === "over") return h("span", { class: "progress done" }, prop("trophy"), _("Done"));
  if (table.paper) return h("span", { class: "progress done" }, _("on paper"));
  const laid = booksLaid(table);
  return h(
    "span",
    {
      class: "progress",
      role: "img",
      "aria-label": laid ? _("{laid}/{all} books", { laid, all: table.books }) : _("Playing"),
    },
    h("span", { class: "gauge", vars: { done: (laid / table.books).toFixed(2) } }),
    fishToken(),
    laid > 0 && h("b", null, laid),
  );
}
