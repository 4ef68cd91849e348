// The link for the projector, beside the ranking. Names are set as text.

const PAGE = `
  <section class="cw-invitation">
    <img alt="The link as a QR code">
    <a target="_blank"></a>
    <p class="cw-count" role="status"></p>
  </section>
  <section class="cw-ranking">
    <p class="cw-problem" role="alert"></p>
    <p class="cw-empty">Games appear here as they are handed in.</p>
    <div class="cw-reviews">
      <button>Review the best game</button>
      <select aria-label="Review another game"></select>
    </div>
    <div class="cw-tables"></div>
    <p class="cw-file"></p>
  </section>`;

// On a narrow column the link breaks before its port or its secret, and nowhere else.
function showLink(anchor, link) {
  anchor.href = link;
  for (const part of link.split(/(?=:\d)|(?<=\d\/)/)) anchor.append(part, document.createElement("wbr"));
}

function render({ model, el }) {
  el.classList.add("cw-board");
  el.innerHTML = PAGE;
  const part = (selector) => el.querySelector(selector);
  const { link, code, file } = model.get("room");
  part("img").src = code;
  showLink(part("a"), link);
  part(".cw-file").textContent = `Hand-ins are saved in ${file}`;

  const menu = part("select");
  part("button").onclick = () => model.send({ review: model.get("games")[0].record });
  menu.onchange = () => {
    model.send({ review: menu.value });
    menu.selectedIndex = 0;
  };
  const update = () => {
    const games = model.get("games");
    const choices = games.map(({ rank, name, record }) => new Option(`${rank ?? "–"}  ${name}`, record));
    menu.replaceChildren(new Option("Review another…", ""), ...choices);
    part(".cw-tables").innerHTML = model.get("tables");
    part(".cw-problem").textContent = model.get("problem");
    part(".cw-reviews").hidden = !games.length;
    part(".cw-empty").hidden = Boolean(model.get("tables"));
  };
  for (const trait of ["games", "tables", "problem"]) model.on(`change:${trait}`, update);
  update();

  const look = async () => {
    let count = "The room is closed.";
    try {
      const { visitors } = await (await fetch("visitors")).json();
      count = `${visitors} in the room · ${model.get("games").length} handed in`;
      model.send({ look: true });
    } catch {
      // The server has stopped.
    }
    if (part(".cw-count").textContent !== count) part(".cw-count").textContent = count;
  };
  look();
  const timer = setInterval(look, 1000);
  return () => clearInterval(timer);
}

export default { render };
