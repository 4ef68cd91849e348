// Tells Python what room a canvas has on the screen.

const SETTLE_MS = 120; // a window that is being dragged has many sizes
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function watchSize(link, signal) {
  let canvas, timer, density, told;
  // A notebook may show a widget more than once, and the widest view decides.
  const measure = () => {
    const widest = [...link.canvases].sort((a, b) => b.clientWidth - a.clientWidth)[0];
    if (!widest?.clientWidth || !widest.clientHeight) return null;
    return { width: widest.clientWidth, height: widest.clientHeight, density: devicePixelRatio, calm: calm.matches };
  };
  const tell = () => {
    const screen = measure();
    if (screen && told !== (told = JSON.stringify(screen))) link.send({ screen });
  };
  const settle = () => {
    clearTimeout(timer);
    if (told) timer = setTimeout(tell, SETTLE_MS);
    else tell();
    density?.removeEventListener("change", settle);
    density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", settle, { signal });
  };
  const sizes = new ResizeObserver(settle);
  const letGo = () => {
    link.canvases.delete(canvas);
    sizes.disconnect();
    clearTimeout(timer);
  };
  const watch = (found) => {
    if (found === canvas) return;
    letGo();
    link.canvases.add((canvas = found));
    sizes.observe(canvas);
  };
  calm.addEventListener("change", settle, { signal });
  signal.addEventListener("abort", letGo);
  return { watch, measure };
}
