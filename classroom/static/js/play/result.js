// After the game: who won, and which words to practise.

import { books, emoji } from "../lib/cards.js";
import { person } from "../lib/creatures.js";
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
      score: seat.score ?? seat.books.length,
    }))
    .sort((one, other) => other.score - one.score);
  const hasHistory = !view.stopped && view.seats.some((seat) => seat.wins);
  const row = (seat) =>
    h(
      "li",
      { class: ["paper", seat.won && "winner"] },
      h("span", { class: "who" }, person(seat), seat.left && !view.ended && h("small", null, _("has left"))),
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
    emoji("1F3C6", "trophy"),
    h("h1", null, verdict(view)),
    view.stopped && h("p", null, _("The game was stopped. The books so far count.")),
    h("ol", { class: "scores" }, ranking.map(row)),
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
