// A table on a page with no kernel: a plain canvas, and a WebSocket to served.py.

import { Painter } from "./canvas.js";
import { element } from "./dom.js";
import { Link } from "./link.js";
import { showStopped, watchPulse } from "./pulse.js";
import { showView } from "./view.js";

const OWN_CLASSES = ["cw-surface", "cw-window", "cw-served"];
const RETRY_MS = [0, 300, 1000, 2000]; // and then the last, for as long as it takes
const OPENING_MS = 8000;
const BUSY_MS = 30000; // the longest that a silent server is waited for

async function inBase64(bytes) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes]));
  await new Promise((done) => (reader.onloadend = done));
  return reader.result.split(",")[1] ?? "";
}

// Fills `parent`, and returns the link. A message with the key "room" goes to `onOther`.
// It connects again by itself, unless the server closed with a code from 4000 up: see `onClose`.
export function connect(parent, address, { onOther, onClose } = {}) {
  const root = element(parent, "div", [...OWN_CLASSES, "cw-scene", "cw-table"].join(" "));
  const canvas = element(root, "canvas", "", { tabindex: 0 });
  const painter = new Painter();
  const { signal } = new AbortController();
  let socket, timer;
  let failures = 0;
  let messagesHeard = 0;
  let inTurn = Promise.resolve(); // messages wait for a photo that came before them

  // A press made while the connection is down is dropped: the table may have moved on.
  const transmit = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const link = new Link(async (message, file) => transmit(file ? { ...message, upload: await inBase64(file) } : message));
  const { notice, size } = showView(root, element(root, "div"), link, signal);

  const showState = (state, page) => {
    const classes = [...OWN_CLASSES, ...(state.classes ?? [])].join(" ");
    if (root.className !== classes) root.className = classes;
    link.show(state, page);
  };

  const obey = async ({ state, page, messages = [] }, isFirst) => {
    let film;
    for (const message of messages) {
      if ("photo" in message) await painter.loadPhoto(message).catch(console.error);
      if ("drawing" in message) painter.learn(message);
      if ("film" in message) {
        link.films.stop();
        film = message.film;
      }
      if (message.paint) painter.paint(message);
      if (message.paint === "table") painter.showOn(canvas, message.clip);
      link.hear(message);
    }
    if (film) link.films.play(film, painter.table, painter.backstage);
    if (state || page) showState({ ...(isFirst ? {} : link.state), ...state }, page ?? link.page);
  };

  const open = () => {
    let isFirst = true;
    socket = new WebSocket(address);
    timer = setTimeout(reconnect, OPENING_MS);
    socket.onopen = () => {
      clearTimeout(timer);
      link.forgetClock();
      transmit({ hello: true, screen: size.measure() ?? { width: innerWidth, height: innerHeight } });
    };
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      failures = 0;
      messagesHeard += 1;
      showStopped(root, notice);
      if ("room" in news) return onOther?.(news);
      link.setClock(news.now);
      const first = isFirst;
      isFirst &&= !news.state;
      inTurn = inTurn.then(() => obey(news, first)).catch(console.error);
    };
    socket.onclose = ({ code, reason }) => {
      if (code < 4000) return reconnect();
      clearTimeout(timer);
      socket = null;
      showStopped(root, notice);
      onClose?.(code, reason);
    };
  };

  // A locked phone leaves a socket that looks open, so the old one is not waited for.
  const reconnect = () => {
    if (!socket) return;
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (failures === 1) showStopped(root, notice, "Connecting again…", "The table cannot be reached just now. It will carry on by itself.");
    timer = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  };

  // A busy server is silent too, and hanging up on it would lose its answer. So the socket is given
  // up only if the server cannot be reached at all, or answers a plain request and not the socket.
  const doubtSocket = async () => {
    const before = messagesHeard;
    showStopped(root, notice, "Waiting for the table…", "It is busy, or the network is slow.");
    await fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(BUSY_MS) }).catch(() => null);
    setTimeout(() => messagesHeard === before && reconnect(), 1000);
  };

  watchPulse(root, link, signal, () => socket?.readyState === WebSocket.OPEN && doubtSocket());
  open();
  return link;
}
