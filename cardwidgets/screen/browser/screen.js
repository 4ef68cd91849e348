// Tells the kernel what room a canvas has on the screen, and how many pixels it has now.

const SETTLE_MS = 120; // a window that is being dragged has many sizes
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// A widget may be shown more than once. `canvases` holds each view's, and the widest decides.
function watchScreen(canvases, send) {
  let canvas, timer, density, told;
  const sendPixels = () => {
    send({ pixels: [canvas.width, canvas.height] });
  };
  const sendScreen = () => {
    const widest = [...canvases].sort((a, b) => b.clientWidth - a.clientWidth)[0];
    if (!widest?.clientWidth || !widest.clientHeight) return;
    const screen = { width: widest.clientWidth, height: widest.clientHeight, density: devicePixelRatio, calm: calm.matches };
    if (told !== (told = JSON.stringify(screen))) send({ screen });
  };
  const settle = () => {
    clearTimeout(timer);
    if (told) timer = setTimeout(sendScreen, SETTLE_MS);
    else sendScreen();
    density?.removeEventListener("change", settle);
    density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", settle);
  };
  const pixels = new MutationObserver(sendPixels);
  const size = new ResizeObserver(settle);

  const stop = () => {
    canvases.delete(canvas);
    pixels.disconnect();
    size.disconnect();
    for (const query of [density, calm]) query?.removeEventListener("change", settle);
    clearTimeout(timer);
  };
  const watch = (found) => {
    if (found === canvas) return;
    stop();
    canvases.add((canvas = found));
    pixels.observe(canvas, { attributeFilter: ["width", "height"] });
    size.observe(canvas);
    calm.addEventListener("change", settle);
    sendPixels();
  };
  return { watch, stop };
}

function scrollerOf(node) {
  const notebook = node.closest(".jp-WindowedPanel-outer, .jp-LinkedOutputView");
  return notebook ?? document.documentElement;
}

// In a notebook, a table takes the height that shows without scrolling, less a short cell's code.
function fitHeight(root) {
  const scroller = scrollerOf(root);
  const fit = () => {
    const code = root.closest(".jp-Cell")?.querySelector(".jp-Cell-inputWrapper")?.offsetHeight ?? 0;
    const room = Math.min(scroller.clientHeight, innerHeight) - (code < 130 ? code : 0) - 36;
    const tallest = root.clientWidth < 560 ? 1.9 * root.clientWidth : Math.max(600, 0.68 * root.clientWidth);
    if (root.clientWidth) root.style.setProperty("--cw-height", `${Math.round(Math.max(320, Math.min(room, tallest)))}px`);
  };
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(scroller);
  sizes.observe(root);
  addEventListener("resize", fit);
  fit();
  return () => (sizes.disconnect(), removeEventListener("resize", fit));
}
