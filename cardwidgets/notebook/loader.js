// anywidget takes one script, and a kernel serves no files. So each module is given an address here,
// and its imports are pointed at the others' addresses. bridge.py adds the line that calls `load`.

// By their text, so that all the tables on a page share one copy of each module.
const addresses = (window.cardwidgetsModules ??= new Map());

function addressOf(name, texts) {
  const text = texts[name].replace(/ from "\.[\w./]*\/(\w+\.js)"/g, (_, other) => ` from "${addressOf(other, texts)}"`);
  if (!addresses.has(text)) addresses.set(text, URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  return addresses.get(text);
}

const load = async (name, texts) => (await import(addressOf(name, texts))).default;
