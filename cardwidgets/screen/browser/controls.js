// Buttons, menus and forms, as page.py describes them. Text is set as text, never as HTML.

import { copyText } from "./copy.js";
import { ROOT } from "./dom.js";
import { lastPress } from "./input.js";

// Elements are kept where they can be, so that the focus and what has been typed stay.
export function showNodes(parent, nodes) {
  nodes.forEach((node, at) => {
    const old = parent.childNodes[at];
    const isText = typeof node === "string";
    const fits = isText ? old?.nodeType === Node.TEXT_NODE : old?.localName === node.tag && old.given.key === node.attributes.key;
    const made = fits ? old : isText ? document.createTextNode(node) : document.createElement(node.tag);
    if (!isText) fillElement(made, node);
    else if (made.data !== node) made.data = node;
    if (!fits) old ? old.replaceWith(made) : parent.append(made);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild.remove();
}

function fillElement(element, { attributes, children }) {
  const given = element.given ?? {};
  element.given = attributes;
  showNodes(element, children);
  for (const name of Object.keys({ ...given, ...attributes })) {
    const value = attributes[name];
    if (value === given[name] || name === "key") continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
    if (name === "value" && !element.matches(":is([type=text], [data-live]):focus")) element.value = value ?? "";
    if (name === "data-address") element.value = new URL(value, location.href).href;
    if (name === "checked") element.checked = value !== undefined;
  }
}

function asking(element, action, more = {}) {
  const fields = [...new FormData(element.closest("form") ?? undefined)];
  const values = Object.fromEntries(fields.map(([name, value]) => [name, value.name ?? value]));
  return { action, values: { ...values, ...more } };
}

export function listenToControls(page, toast, link) {
  const act = (element, action) => link.sendPress(asking(element, action), lastPress);
  page.addEventListener("click", (event) => {
    const { target } = event;
    if (target.matches("[readonly]")) target.select();
    if (target.matches(".cw-shade[data-escape]") && event.detail < 2) act(target, target.dataset.escape);
    const button = target.closest("button");
    if (!button) return;
    const { action, copy, link: address, local } = button.dataset;
    if (copy || address) copyText(copy ?? new URL(address, location.href).href, toast);
    if (local === "fullscreen") document.fullscreenElement ? document.exitFullscreen() : page.closest(ROOT).requestFullscreen();
    if (local === "print") page.querySelector("iframe").contentWindow.print();
    if (action) act(button, action);
  });
  page.addEventListener("change", async ({ target }) => {
    const action = target.dataset.change;
    if (!target.files) return action && link.send(asking(target, action));
    for (const file of [...target.files]) {
      const fits = file.size <= Number(target.dataset.largest);
      const bytes = fits ? await file.arrayBuffer() : null;
      await link.send(asking(target, action, { [target.name]: file.name }), bytes);
    }
    target.value = ""; // so that the same file can be chosen again
  });
  // A live field does not wait to be left: it reports at each pause in the typing.
  let pause;
  page.addEventListener("input", ({ target }) => {
    if (!target.matches("[data-live]")) return;
    clearTimeout(pause);
    pause = setTimeout(() => target.matches(":focus") && link.send(asking(target, target.dataset.change)), 250);
  });
  page.addEventListener("submit", (event) => event.preventDefault());
  page.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const action = target.closest(key === "Escape" ? "[data-escape]" : "[data-enter]")?.dataset[key?.toLowerCase()];
    const ownsEnter = key === "Enter" && (event.isComposing || target.matches("button, summary, [type=file], textarea:not([data-enter])"));
    if (key === "Enter" && event.repeat) return event.preventDefault();
    if (/^Arrow(Up|Down)$/.test(key) && target.closest(".cw-menu")) stepThrough(target.closest(".cw-menu"), event);
    if (!action || ownsEnter) return;
    event.preventDefault();
    act(target, action);
  });
}

function stepThrough(menu, event) {
  const items = [...menu.querySelectorAll("button")].filter((item) => item.offsetParent);
  const next = items.indexOf(event.target) + (event.key === "ArrowDown" ? 1 : -1);
  items.at(next % items.length).focus();
  event.preventDefault();
}
