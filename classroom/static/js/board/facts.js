// Questions about the board's view.

export const isGoing = (table) => table.status === "playing" || table.status === "paused";
export const onTablets = (table) => isGoing(table) && !table.paper;
export const isUnscored = (table) =>
  table.paper && table.status !== "lobby" && table.seats.every((seat) => seat.score === null);
export const playerById = (view, id) => view.players.find((player) => player.id === id);
export const tableOf = (view, id) =>
  view.tables.find((table) => table.seats.some((seat) => seat.player === id));
export const unseated = (view) => view.players.filter((player) => !tableOf(view, player.id));
export const isOffline = (player) => player.tablet && !player.online;
export const booksOf = (table, seat) => (table.paper ? seat.score : seat.books.length);
export const booksLaid = (table) => table.seats.reduce((sum, seat) => sum + seat.books.length, 0);
export const mayPlayAgain = (view, table) =>
  table.status === "over" && !view.ended && !view.clock.time_up && !view.options.checking;

/** A game that was stopped before its first book has none. */
export const winnersAt = (table) => table.winners.filter((seat) => booksOf(table, table.seats[seat]));

/** What the class is shown of this round: "aquarium", "finale", or nothing while it needs the scoreboard. */
export function sceneOf({ tables, clock }) {
  if (tables.every(isUnscored) || tables.some((table) => table.status === "lobby")) return null;
  if (clock.time_up || !tables.some(isGoing)) return "finale";
  return tables.some((table) => !table.paper) ? "aquarium" : null;
}

/** Showing the words would give answers away while anyone may be making an attempt. */
export const mayShowWords = (view) => !view.options.checking && !view.tables.some(onTablets);

export const wordList = (deck) => deck.words.map(({ word }) => word).join(", ");
