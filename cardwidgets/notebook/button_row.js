// The buttons of a ButtonRow. They take their look from ipywidgets' own.

function render({ model, el }) {
  el.classList.add("cw-row");
  const buttons = model.get("tooltips").map((tooltip, pressed) => {
    const button = el.appendChild(document.createElement("button"));
    button.className = "jupyter-widgets jupyter-button widget-button";
    button.title = tooltip;
    button.onclick = () => model.send({ pressed });
    return button;
  });
  const name = () => model.get("labels").forEach((label, at) => (buttons[at].textContent = label));
  model.on("change:labels", name);
  name();
}

export default { render };
