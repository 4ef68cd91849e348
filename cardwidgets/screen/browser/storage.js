// What outlives Python: unfinished games, decks, settings and statistics. See table/memory.py.
// Each change is made to what is stored now, since another tab may have written meanwhile.

import { ROOT } from "./dom.js";

const GAMES = "cardwidgets-games-2";
const FIRST_GAMES = "cardwidgets-games-1";
const SETTINGS = "cardwidgets-settings-2";
const STATISTICS = "cardwidgets-statistics-2";
const DECKS = "cardwidgets-decks-2";
const MOST_GAMES = 30;
const MOST_FOR_A_ROOM = 12000; // characters. A room hangs up on a long message.

function read(key, empty) {
  try {
    const value = JSON.parse(localStorage.getItem(key));
    return value?.constructor === empty.constructor ? value : empty;
  } catch {
    return empty;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage may be forbidden or full. Play goes on without it.
  }
}

const gamesBut = (key, id) => read(key, []).filter((game) => game?.id !== id);

// It goes into every hand-in. Where storage is forbidden, it lasts as long as the page.
const newMark = [...crypto.getRandomValues(new Uint32Array(6))].map((value) => (value % 36).toString(36)).join("");

function settings() {
  if (!read(SETTINGS, {}).mark) keepSettings({ mark: newMark });
  return { mark: newMark, ...read(SETTINGS, {}) };
}

// A room asks for no games or decks.
export function whatIsStored({ games, decks }) {
  const stored = { settings: settings(), statistics: read(STATISTICS, {}) };
  if (!games) return new Blob([JSON.stringify(stored)]).size < MOST_FOR_A_ROOM ? stored : { settings: {}, statistics: {} };
  return {
    ...stored,
    games: [...read(GAMES, []), ...read(FIRST_GAMES, [])],
    decks: decks ? storedDecks() : [],
    showing: [...document.querySelectorAll(`${ROOT}:not([data-stopped]) [data-cw-game]`)].map((el) => el.dataset.cwGame),
  };
}

// A game with no record is forgotten.
export function keepGame(game) {
  write(GAMES, [...(game.record ? [game] : []), ...gamesBut(GAMES, game.id)].slice(0, MOST_GAMES));
  const first = gamesBut(FIRST_GAMES, game.id);
  if (first.length < read(FIRST_GAMES, []).length) write(FIRST_GAMES, first);
}

// With a record, it is forgotten only if no other tab has played on.
export function forgetGame(id, record) {
  const playedOn = record && read(GAMES, []).some((game) => game?.id === id && game.record !== record);
  if (!playedOn) keepGame({ id });
}

// Calls back when another tab has changed the unfinished games, once it has paused.
export function watchOtherTabs(changed, signal) {
  let timer;
  const soon = ({ key }) => {
    if (key !== GAMES) return;
    clearTimeout(timer);
    timer = setTimeout(changed, 500);
  };
  addEventListener("storage", soon, { signal });
}

// Each is its name and its saved text, oldest first.
const storedDecks = () => read(DECKS, []).filter((deck) => Array.isArray(deck) && deck.length === 2);

export function keepDeck(deck, room) {
  const decks = [...storedDecks().filter(([name]) => name !== deck[0]), deck];
  while (decks.reduce((size, [, saved]) => size + saved.length, 0) > room) decks.shift();
  write(DECKS, decks);
}

export function keepSettings(changes) {
  write(SETTINGS, { ...read(SETTINGS, {}), ...changes });
}

// A game that ends again, after an undo, takes the place of its earlier result.
export function countResult({ game, against, won, overPar, origin }) {
  const all = read(STATISTICS, {});
  const key = JSON.stringify([game, against]);
  const row = (all[key] ??= { game, against, played: 0, won: 0, streak: 0, longest: 0 });
  if (row.last?.origin === origin) Object.assign(row, row.last.before);
  row.last = { origin, before: { played: row.played, won: row.won, streak: row.streak, longest: row.longest } };
  row.played += 1;
  row.won += won;
  row.streak = won ? row.streak + 1 : 0;
  row.longest = Math.max(row.longest, row.streak);
  if (typeof overPar === "number") row.best = Math.min(row.best ?? overPar, overPar);
  write(STATISTICS, all);
}
