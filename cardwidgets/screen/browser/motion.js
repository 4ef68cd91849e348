// Moving cards. Python draws the table as it will end up, and on a hidden canvas the cards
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
export function drawFirstFrame(canvas, oldTable, film) {
  const pen = canvas.getContext("2d");
  pen.fillStyle = film.felt;
  for (const card of film.cards.filter((card) => card.onTable)) {
    const [x, y, width, height] = card.onTable;
    pen.fillRect(x, y, width, height);
    drawCard(pen, oldTable, { ...card, before: card.onTable }, FRAME_MS);
  }
}

// Plays one film at a time, on every one of `canvases`.
export function projector(canvases) {
  let showing;
  const stop = () => {
    if (showing) for (const canvas of canvases) drawFrame(canvas, showing.table, null, showing.film, Infinity);
    showing = null;
  };
  const play = (film, table, backstage) => {
    const began = performance.now() - FRAME_MS;
    const step = () => {
      const elapsed = performance.now() - began;
      if (showing?.film !== film) return;
      if (elapsed >= film.lasts || table.width !== film.across) return stop();
      for (const canvas of canvases) drawFrame(canvas, table, backstage, film, elapsed);
      requestAnimationFrame(step);
    };
    showing = { film, table };
    requestAnimationFrame(step);
  };
  return { play, stop };
}
