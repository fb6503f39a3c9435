// After the game: who won, and which words to practise.

import { books, emoji, named } from "../lib/cards.js";
import { face, highlightLines, medal, prop } from "../lib/creatures.js";
import { button, h, problem } from "../lib/dom.js";
import { _, listed, ngettext } from "../lib/words.js";
import { flipCards } from "./lobby.js";
import { scene } from "./scenes.js";
import { hasTableToFind } from "./turn.js";

export function result(view, choice) {
  const ranking = view.seats
    .map((seat, number) => ({
      ...seat,
      won: view.winners.includes(number),
      isMe: number === view.seat,
      score: seat.score ?? seat.books.length,
    }))
    .sort((one, other) => other.score - one.score);
  const hasHistory = !view.stopped && view.seats.some((seat) => seat.wins);
  const row = (seat) =>
    h(
      "li",
      { class: ["paper", seat.won && "winner", seat.isMe && "is-me"] },
      h(
        "span",
        { class: "who" },
        face(seat.creature),
        h("span", null, named(seat), seat.left && !view.ended && [" ", h("small", null, _("has left"))]),
      ),
      seat.highlight && medal(seat.highlight),
      books(view.deck, seat.books, { shown: view.shown }),
      h(
        "span",
        { class: "score" },
        ngettext("{n} book", "{n} books", seat.score),
        hasHistory && h("small", null, ngettext("{n} game won", "{n} games won", seat.wins + seat.won)),
      ),
    );
  return scene(
    "result",
    h("h1", null, verdict(view)),
    view.stopped && h("p", null, _("The game was stopped. The books so far count.")),
    h(
      "div",
      { class: ["outcome", ranking.length > 4 && "crowded"] },
      podium(ranking),
      h("ol", { class: "scores" }, ranking.map(row)),
    ),
    problem(choice.problem),
    whatNext(view),
    view.practise?.length > 0 &&
      h(
        "p",
        null,
        _("Your words to practise:"),
        " ",
        h("b", { lang: view.deck.language }, view.practise.map(({ word }) => word).join(", ")),
      ),
  );
}

/** Those who did not win stand side by side, so that nobody is last. Only a winner's screen has the trophy. */
function podium(ranking) {
  const [winners, rest] = [true, false].map((won) => ranking.filter((seat) => seat.won === won));
  const step = (seats, className, ...front) =>
    h(
      "div",
      { class: ["step", className] },
      h(
        "div",
        null,
        seats.map(({ creature, won }) => face(creature, won ? "cheer" : "glad")),
      ),
      h("span", null, front),
    );
  const half = Math.ceil(rest.length / 2);
  const prize = winners.some((seat) => seat.isMe) ? prop("trophy", "trophy") : prop("sparkle");
  return h(
    "div",
    { class: "podium", "aria-hidden": "true", vars: { players: ranking.length } },
    step(rest.slice(0, half)),
    step(winners, "top", prize),
    step(rest.slice(half)),
  );
}

/** The result as it is told to a child who cannot read it. */
export function resultInWords(view) {
  const { highlight } = view.seats[view.seat];
  const hasBooks = view.seats.some((seat) => seat.books.length);
  return [
    hasBooks ? verdict(view) : _("Well played!"),
    ...highlightLines(highlight).map((line) => `${line}.`),
  ].join(" ");
}

function whatNext(view) {
  if (view.ended) return h("p", null, _("This session has finished. Thanks for playing!"));
  if (view.check) return checkInvitation();
  if (view.clock.time_up || view.paper) return h("p", null, _("Well played! Wait for your teacher."));
  if (!view.seats[view.seat]?.wants_more) {
    return h(
      "div",
      { class: "choices" },
      button("again", [view.little && emoji("1F44D"), _("Play again")], { class: "primary" }),
    );
  }
  const undecided = view.seats
    .filter((seat) => !(seat.bot || seat.left || seat.stand_in || seat.wants_more))
    .map((seat) => seat.name);
  return undecided.length > 0 && h("p", null, _("Waiting for {name}…", { name: listed(undecided) }));
}

export const checkInvitation = () => [
  h("p", null, _("Which words do you know? You get each word once. Take your time.")),
  h("div", { class: "choices" }, button("check", _("Start the closing check"), { class: "primary" })),
];

/** The check above the student's table. That screen is held up for all to see, so it shows no results. */
export const checkNotice = ({ check }) =>
  h(
    "p",
    { class: "notice" },
    check.card
      ? button("check", _("Start the closing check"), { class: "primary" })
      : check.of
        ? button("outcome", _("See how your check went"))
        : allRight(check),
  );

const allRight = (check) =>
  check.of ? _("Every answer was right. Well done!") : _("The closing check has no words to ask.");

/** After the closing check, or a game that ended with no books to show. */
export function afterwards(view, choice) {
  const words = view.practise ?? [];
  const highlight = view.seats[view.seat]?.highlight;
  let [title, text] = [view.stopped ? _("The game was stopped") : _("Nobody made a book"), whatNext(view)];
  if (view.check) [title, text] = [_("All done!"), h("p", null, allRight(view.check))];
  if (view.ended) [title, text] = [_("This session has finished"), h("p", null, _("See you next time!"))];
  const practice = [
    h("p", null, _("Your words to practise. Tap a card to learn its word.")),
    flipCards(view.deck, words, choice),
  ];
  return scene(
    "afterwards",
    h("h1", null, title),
    highlight &&
      !words.length &&
      h("p", { class: "paper own" }, face(view.creature, "glad"), medal(highlight)),
    words.length ? practice : text,
    hasTableToFind(view) && button("outcome", _("Show my table")),
  );
}

function verdict({ winners, seats, seat: me }) {
  const names = winners.filter((seat) => seat !== me).map((seat) => seats[seat].name);
  if (!winners.includes(me))
    return ngettext("{names} wins!", "{names} win!", names.length, { names: listed(names) });
  return names.length ? _("You share the win with {names}!", { names: listed(names) }) : _("You win!");
}
