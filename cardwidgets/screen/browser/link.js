// The browser's half of a Surface (see surface.py), whether a kernel or a socket is at the other end.
// It does what must happen once. A notebook may show it in several views: see view.js.

import { afterPainting } from "./dom.js";
import { guardInput } from "./input.js";
import { projector } from "./motion.js";
import { playTones } from "./sound.js";
import { countResult, forgetGame, keepDeck, keepGame, keepSettings } from "./storage.js";

function download({ name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// It fires "change" when `state` or `page` has changed, and "heard" at any sign of life.
export class Link extends EventTarget {
  state = {};
  page = [];
  canvases = new Set(); // one for each view
  films = projector(this.canvases);
  #kept;
  #ahead = -Infinity; // how far Python's clock is ahead of ours

  // `send` takes a message, and perhaps the bytes of a file.
  constructor(send) {
    super();
    this.send = send;
    guardInput();
  }

  // A press says when it began by Python's clock, so that a delay cannot make it seem later.
  sendPress(message, { timeStamp, again }) {
    const at = Number.isFinite(this.#ahead) ? { at: Math.round(timeStamp + this.#ahead) } : {};
    this.send({ ...message, ...at, ...(again && { again }) });
  }

  // The message that came quickest tells the time best.
  setClock(now) {
    this.#ahead = Math.max(this.#ahead, now - performance.now());
  }

  forgetClock() {
    this.#ahead = -Infinity;
  }

  show(state, page) {
    Object.assign(this, { state, page });
    const game = state.save;
    if (game && !game.borrowed && this.#kept !== (this.#kept = JSON.stringify(game))) afterPainting(() => keepGame(game));
    this.dispatchEvent(new Event("heard"));
    afterPainting(() => this.dispatchEvent(new Event("change")));
  }

  hear(message) {
    if (message.tones?.length) afterPainting(() => playTones(message.tones));
    if (message.forget) afterPainting(() => forgetGame(message.forget, message.record));
    if (message.settings) keepSettings(message.settings);
    if (message.deck) keepDeck(message.deck, message.room);
    if (message.result) countResult(message.result);
    if (message.download) download(message.download);
    this.dispatchEvent(new Event("heard"));
  }
}
