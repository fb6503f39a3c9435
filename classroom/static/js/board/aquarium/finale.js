// The end of a round: each table's winners, something true of every child, and what the class made together.

import { badge, colours, named } from "../../lib/cards.js";
import { face, medal, prop } from "../../lib/creatures.js";
import { h } from "../../lib/dom.js";
import { ngettext } from "../../lib/words.js";
import { booksOf, isUnscored, winnersAt } from "../facts.js";
import { againButton, scoreButton, waitingList } from "../tables.js";
import { chest } from "./chest.js";
import { countFish, isChestFull, news } from "./moments.js";
import { fishToken, scatter, water } from "./tank.js";

const PARADE = 30;

export function finale(view) {
  const count = view.tables.length;
  const rows = count <= 4 ? 1 : count <= 10 ? 2 : count <= 15 ? 3 : 4;
  const columns = Math.min(6, Math.ceil(count / rows));
  return [
    water(),
    !view.ended && waitingList(view, false),
    h(
      "main",
      { class: ["finale", count <= 3 && "few", count > 10 && "many"], "data-key": "finale" },
      totals(view),
      h(
        "div",
        { class: "results", vars: { columns } },
        view.tables.map((table, position) => result(view, table, position)),
      ),
      parade(view),
    ),
  ];
}

/** Fish in the tables' colours cross the screen once. */
function parade({ tables }) {
  const fish = (_nothing, index) =>
    h(
      "span",
      {
        vars: {
          group: tables[index % tables.length].colour,
          down: index / PARADE,
          chance: scatter(index + 1),
        },
      },
      fishToken(),
    );
  return h("div", { class: "parade" }, Array.from({ length: PARADE }, fish));
}

function totals(view) {
  const { pearls } = view.aquarium;
  const books = countFish(view);
  const total = (drawing, text) => h("p", { class: "total" }, drawing, text);
  return h(
    "header",
    null,
    h("h2", null, news(view)),
    books > 0 && total(fishToken(), ngettext("{n} book", "{n} books", books)),
    pearls > 0 &&
      total(isChestFull(view) ? chest(view) : prop("pearl"), ngettext("{n} pearl", "{n} pearls", pearls)),
  );
}

/** Winners come first. The others keep their seats' order and show no score, so that nobody is last. */
function result(view, table, position) {
  const winners = winnersAt(table).map((number) => table.seats[number]);
  const others = table.seats.filter((seat) => !winners.includes(seat) && !seat.bot);
  return h(
    "section",
    { class: "outcome paper", "data-key": table.id, vars: { ...colours("group", table.colour), position } },
    h("header", null, h("h3", null, badge(table)), againButton(view, table)),
    h(
      "ul",
      null,
      winners.map((seat) => child(seat, booksOf(table, seat))),
      others.map((seat) => child(seat)),
    ),
    isUnscored(table) && scoreButton(table),
  );
}

function child(seat, winningBooks) {
  const label = ngettext("Wins with {n} book", "Wins with {n} books", winningBooks);
  return h(
    "li",
    { class: winningBooks && "winner" },
    face(seat.creature, winningBooks ? "cheer" : "glad"),
    h(
      "span",
      { class: "about" },
      h("span", { class: "name" }, named(seat)),
      seat.highlight && medal(seat.highlight),
    ),
    winningBooks &&
      h(
        "span",
        { class: "cup", role: "img", "aria-label": label },
        prop("trophy"),
        h("small", null, ngettext("{n} book", "{n} books", winningBooks)),
      ),
  );
}
