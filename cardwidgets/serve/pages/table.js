// Joins the page to its table, and shows what the server says round it.

import { connect } from "../screen/served.js";

// By the codes in visits.py: a heading, advice, and the words of a button that reloads the page.
const CLOSED = {
  4000: ["Your game is open in another tab", "", "Play here"],
  4001: ["The room is full", "Keep this page open: it will let you in when somebody leaves."],
  4002: ["The room does not know this browser", "It must allow cookies.", "Join"],
  4003: ["That move could not be saved", "Tell your teacher. Every earlier move is safe.", "Try again"],
  4004: ["This game has stopped", "There is a mistake in its rules. The terminal says where.", "Try again"],
  4005: ["This lesson has ended", "Ask your teacher for the new link."],
};
const FULL = 4001;
const RETRY_MS = 10_000;

function showStrip({ room: { name, kind, words, buttons = [] } }) {
  const strip = document.getElementById("strip");
  strip.querySelector("span").textContent = words;
  if (name === undefined) return; // the teacher's own screen keeps its link
  if (kind.endsWith("turn") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  strip.className = kind;
  Object.assign(strip.querySelector("a"), { textContent: name, href: `name${location.search}` });
  for (const button of strip.querySelectorAll("button")) button.remove();
  for (const textContent of buttons) {
    const onclick = () => {
      link.send({ button: textContent });
      document.querySelector("canvas").focus(); // so that the keys still play
    };
    strip.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
}

function showWhyClosed(code) {
  const notice = document.getElementById("closed");
  const [heading, advice, again] = CLOSED[code];
  notice.querySelector("h1").textContent = heading;
  notice.querySelector("p").textContent = advice;
  Object.assign(notice.querySelector("button"), { textContent: again, hidden: !again, onclick: () => location.reload() });
  notice.hidden = false;
  if (code === FULL) setTimeout(() => location.reload(), RETRY_MS);
}

// The tab's name outlasts a reload, so that the server can find its table again.
if (!history.state?.tab) history.replaceState({ tab: crypto.getRandomValues(new Uint32Array(2)).join("_") }, "");
const address = new URL(`socket/${history.state.tab}${location.search}`, location.href);
address.protocol = address.protocol.replace("http", "ws");
const link = connect(document.getElementById("table"), address.href, { onOther: showStrip, onClose: showWhyClosed });
