// Tells the kernel how many pixels a canvas has across, and how many the screen gives it.

const SETTLE_MS = 150; // a window that is being dragged has many widths

// A widget may be shown more than once. `widths` has a function for each, and the widest decides.
function watchPixels(widths, send) {
  let canvas, timer, density;
  const width = () => canvas.offsetWidth;
  const sendCanvas = () => send({ canvas_pixels: canvas.width });
  const sendScreen = () => {
    const widest = Math.max(0, ...[...widths].map((measure) => measure()));
    const wanted = Math.round(widest * devicePixelRatio);
    if (wanted && wanted !== canvas.width) send({ screen_pixels: wanted });
  };
  const settle = () => {
    clearTimeout(timer);
    timer = setTimeout(sendScreen, SETTLE_MS);
    density?.removeEventListener("change", settle);
    density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", settle);
  };
  const pixels = new MutationObserver(sendCanvas);
  const size = new ResizeObserver(settle);

  const stop = () => {
    widths.delete(width);
    pixels.disconnect();
    size.disconnect();
    density?.removeEventListener("change", settle);
    clearTimeout(timer);
  };
  const watch = (found) => {
    if (found === canvas) return;
    stop();
    canvas = found;
    widths.add(width);
    pixels.observe(canvas, { attributeFilter: ["width"] });
    size.observe(canvas);
    sendCanvas();
  };
  return { watch, stop };
}
