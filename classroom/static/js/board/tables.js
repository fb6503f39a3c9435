// Every table at a glance.

import { badge, books, colours, emoji } from "../lib/cards.js";
import { person } from "../lib/creatures.js";
import { minutesAndSeconds, now } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { dealing } from "../lib/paper.js";
import { _, listed, ngettext } from "../lib/words.js";
import { fishOf } from "./aquarium/moments.js";
import { dropButton, grip } from "./arranging.js";
import { step } from "./bar.js";
import { doing, opening } from "./buttons.js";
import {
  booksLaid,
  isOffline,
  isUnscored,
  mayPlayAgain,
  mayShowWords,
  playerById,
  unseated,
  winnersAt,
} from "./facts.js";

export const STALLED_SECONDS = 30;

export const secondsWaited = (table) =>
  table.status === "playing" && table.waiting_for ? now() - table.waiting_since : 0;

export const againButton = (view, table) =>
  mayPlayAgain(view, table) && doing(_("Play again"), `tables/${table.id}/again`);

export const scoreButton = (table) => opening(_("Enter the score"), "score", { id: table.id });

export function tables(view, page) {
  const isSeating =
    !view.ended && (!view.tables.length || view.tables.some((table) => table.status === "lobby"));
  const size =
    ["very-few", "very-few", "very-few", "few"][view.tables.length] ?? (view.tables.length > 8 && "many");
  const inTwoRows = view.tables.length > 4 && view.tables.length <= 10;
  const columns = Math.ceil(view.tables.length / 2);
  return [
    !view.ended && waitingList(view, isSeating, (player) => grip(page, player)),
    h(
      "main",
      { class: ["tables", size, inTwoRows && "two-rows"], "data-key": "tables", vars: { columns } },
      view.tables.map((table) => tableCard(view, page, table)),
    ),
    isSeating &&
      h(
        "p",
        { class: "advice", "data-key": "advice" },
        _("Drag a name to move it. Press Start when everyone has found their table."),
        h(
          "span",
          { class: "new-table", "data-drop": "new" },
          dropButton(page, "new", _("New table")) || _("New table"),
        ),
      ),
  ];
}

/** Names can be moved only if there is a `gripOf` them. */
export function waitingList(view, isSeating, gripOf) {
  const waiting = unseated(view);
  const name = (player) =>
    h(
      "span",
      { class: "chip", "data-key": player.id, "data-player": gripOf && player.id },
      gripOf?.(player),
      opening(person(player), "student", { id: player.id }),
    );
  return (
    waiting.length > 0 &&
    h(
      "div",
      { class: "latecomers", "data-key": "waiting" },
      isSeating ? _("Without a seat:") : _("In the next deal:"),
      waiting.map(name),
      !isSeating &&
        step(
          waiting.length < 3 ? _("Give them a table with the computer") : _("Give them a table"),
          "groups",
        ),
    )
  );
}

function tableCard(view, page, table) {
  const waited = secondsWaited(table);
  const hasFreeSeat = table.paper ? table.seats.length < 5 : table.seats.some((seat) => seat.bot);
  const takesMore = table.status === "lobby" || (table.status !== "over" && hasFreeSeat);
  return h(
    "section",
    {
      class: ["table paper", waited > STALLED_SECONDS && "stalled"],
      "data-key": table.id,
      "data-drop": takesMore && table.number,
      vars: colours("group", table.colour),
    },
    view.ended
      ? badge(table)
      : opening([badge(table), table.paper && h("small", null, _("on paper"))], "table", {
          id: table.id,
          class: "table-name",
        }),
    h(
      "ol",
      null,
      table.seats.map((seat, number) => row(view, page, table, seat, number)),
    ),
    h(
      "footer",
      null,
      takesMore && dropButton(page, table.number, _("Move here")),
      footer(view, table, waited),
    ),
  );
}

function row(view, page, table, seat, number) {
  const player = !view.ended && playerById(view, seat.player);
  const movable = player && table.status === "lobby";
  const state =
    player &&
    table.status !== "over" &&
    (player.stand_in ? [emoji("1F916"), _("stand-in")] : !table.paper && isOffline(player) && _("offline"));
  const score = table.paper ? seat.score : table.status !== "lobby" && seat.books.length;
  return h(
    "li",
    {
      class: [table.waiting_for?.seat === number && "on-turn", winnersAt(table).includes(number) && "winner"],
      "data-key": seat.player ?? `seat-${number}`,
      "data-player": movable && player.id,
    },
    movable && grip(page, player),
    player
      ? opening(person(seat), "student", { id: player.id, class: "who" })
      : h("span", { class: "who" }, person(seat)),
    state && h("small", { class: "state" }, state),
    seatBooks(view, table, seat),
    h("span", null, score),
  );
}

/** A picture lies face down for as long as its fish goes without it. */
function seatBooks(view, table, seat) {
  const deck = table.deck ?? view.deck;
  const carried = fishOf(view, table)
    .slice(-booksLaid(table))
    .map(({ rank }) => rank);
  const down = seat.books.filter((rank) => deck.words[rank].picture && !carried.includes(rank));
  const up = seat.books.filter((rank) => !down.includes(rank));
  // A picture's tooltip would put its word on the projector.
  const shown = up.filter((rank) => mayShowWords(view) || !deck.words[rank].picture);
  const row = books(deck, up, { shown });
  row.append(...books(deck, down, { shown: [], faceDown: true }).children);
  return row;
}

function footer(view, table, waited) {
  if (table.status === "lobby") return null;
  const isOver = table.status === "over";
  if (isUnscored(table)) return [!isOver && h("p", null, dealing(table)), scoreButton(table)];
  const laid = booksLaid(table);
  return [
    !table.paper && h("div", { class: "meter", vars: { done: `${(100 * laid) / table.books}%` } }),
    h(
      "p",
      null,
      h("span", { class: "status" }, status(table, waited)),
      againButton(view, table) ||
        (!table.paper && h("span", null, _("{laid}/{all} books", { laid, all: table.books }))),
    ),
  ];
}

function status(table, waited) {
  const { waiting_for: due, seats, stopped } = table;
  const winners = winnersAt(table);
  const names = listed(winners.map((seat) => seats[seat].name));
  if (winners.length)
    return stopped
      ? _("Stopped. Most books: {names}", { names })
      : ngettext("{names} wins!", "{names} win!", winners.length, { names });
  if (!due) return stopped ? _("Stopped") : _("Nobody made a book");
  const time = minutesAndSeconds(waited);
  if (due.move === "youngest")
    return waited > STALLED_SECONDS ? `${_("Who is the youngest?")} ${time}` : _("Who is the youngest?");
  const { name } = seats[due.seat];
  if (waited > STALLED_SECONDS) return _("Waiting for {name}, {time}", { name, time });
  return due.move === "ask" ? _("{name} asks", { name }) : _("{name} answers", { name });
}
