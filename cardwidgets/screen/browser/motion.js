// Moving cards. The kernel draws the table as it will end up, and on a hidden canvas the cards
// that move and what lies under them (see backstage.py). Each frame here is copied from those two.
// Nothing waits for a film: input goes on, and the next film takes its place.

const FRAME_MS = 16;
const eased = (share) => 1 - (1 - share) ** 3;
const between = (from, to, share) => from.map((start, at) => start + (to[at] - start) * share);

function drawCard(pen, props, { from, to, before, after, starts, lasts }, elapsed) {
  const share = Math.min(Math.max((elapsed - starts) / lasts, 0), 1);
  if ((elapsed < starts && !before) || (share === 1 && !after)) return; // it is inside a pile
  const [x, y, width, height] = between(from, to, eased(share));
  const flips = before && after;
  const turned = Math.sqrt(share); // quick at first, so that a click is answered at once
  const [left, top, across, down, margin] = (flips ? turned < 0.5 : !after) ? before : after;
  const narrowed = flips ? Math.abs(Math.cos(Math.PI * turned)) : 1;
  const wide = (narrowed * width * across) / (across - 2 * margin);
  const high = (height * down) / (down - 2 * margin);
  pen.drawImage(props, left, top, across, down, x + (width - wide) / 2, y + (height - high) / 2, wide, high);
}

function drawFrame(canvas, table, props, film, elapsed) {
  const pen = canvas.getContext("2d");
  pen.drawImage(table, ...film.area, ...film.area);
  if (elapsed >= film.lasts) return;
  for (const patch of film.patches) pen.drawImage(props, ...patch, ...patch);
  for (const card of film.cards) drawCard(pen, props, card, elapsed);
}

// A card that turns on bare felt need not wait for the kernel's drawing: the old table shows it.
function drawFirstFrame(canvas, oldTable, film) {
  const pen = canvas.getContext("2d");
  pen.fillStyle = film.felt;
  for (const card of film.cards.filter((card) => card.onTable)) {
    const [x, y, width, height] = card.onTable;
    pen.fillRect(x, y, width, height);
    drawCard(pen, oldTable, { ...card, before: card.onTable }, FRAME_MS);
  }
}

// Returns a function that takes the next film. It comes just before the drawing that it needs.
function projector(model, canvases) {
  let showing, next, table, backstage;
  const stop = () => {
    if (showing) for (const canvas of canvases) drawFrame(canvas, table.canvas, null, showing, Infinity);
    showing = null;
  };
  const start = () => {
    const film = (showing = next);
    const began = performance.now() - FRAME_MS;
    const step = () => {
      const elapsed = performance.now() - began;
      if (showing !== film) return;
      if (elapsed >= film.lasts || table.canvas.width !== film.across) return stop();
      for (const canvas of canvases) drawFrame(canvas, table.canvas, backstage.canvas, film, elapsed);
      requestAnimationFrame(step);
    };
    requestAnimationFrame(step);
  };
  return async (film) => {
    if (!film) return stop();
    const found = await Promise.all(film.canvases.map((id) => model.widget_manager.get_model(id)));
    stop();
    backstage?.off("new-frame", start);
    [table, backstage] = found;
    next = film;
    backstage.once("new-frame", start);
    for (const canvas of canvases) drawFirstFrame(canvas, table.canvas, film);
  };
}
