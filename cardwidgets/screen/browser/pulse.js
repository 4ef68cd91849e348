// Noticing that the kernel has gone. A canvas keeps its picture, so a dead table would look alive.

const QUIET_MS = 1500; // after a press that got no answer, ask whether anyone is there
const PATIENCE_MS = 5000;

function watchPulse(root, notice, model) {
  let timer;
  const show = (words) => {
    root.classList.toggle("cw-dead", Boolean(words));
    notice.replaceChildren();
    if (!words) return;
    const alone = !root.closest(".jp-Cell") || root.matches(".cw-window");
    const record = model.get("state").save?.record;
    const restart = alone ? "Reload the page" : "Run its cell again";
    element(notice, "strong").textContent = words;
    element(notice, "span").textContent = record
      ? `${restart}, and resume your game: this browser has kept it.`
      : `${restart} to carry on.`;
    const button = (text, onclick) => Object.assign(element(notice, "button"), { textContent: text, onclick });
    if (alone) button("Reload", () => location.reload());
    if (record) button("Copy the game's record", () => copyText(record));
  };
  const heard = () => {
    clearTimeout(timer);
    timer = null;
    if (notice.firstChild) show(null);
  };
  const ask = () => {
    timer = setTimeout(() => show("This table is not answering. Python is busy, or has stopped."), PATIENCE_MS);
    model.send({ ping: true });
  };
  const expectAnswer = () => (timer ??= setTimeout(ask, QUIET_MS));
  const checkLink = () => {
    const cut = root.matches(".jupyter-widgets-disconnected");
    if (cut && !root.matches(".cw-dead")) show("This table has stopped, because its Python has.");
    if (!cut && wasCut) heard();
    wasCut = cut;
  };
  let wasCut = false;
  const classes = new MutationObserver(checkLink);
  classes.observe(root, { attributeFilter: ["class"] });
  for (const event of ["change:state", "change:page", "msg:custom"]) model.on(event, heard);
  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, expectAnswer, true);
  document.addEventListener("visibilitychange", expectAnswer);
  return () => {
    classes.disconnect();
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", expectAnswer);
  };
}
