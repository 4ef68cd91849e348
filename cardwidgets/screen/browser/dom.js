// Small things that the other scripts share.

export const ROOT = ".cw-surface";
export const canvasOf = (node) => node?.closest?.(ROOT)?.querySelector("canvas");

export function element(parent, tag, className = "", attributes = {}) {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return child;
}

// The cards come first. A hidden tab paints nothing, so there it does not wait.
export function afterPainting(job) {
  if (document.hidden) job();
  else requestAnimationFrame(() => setTimeout(job));
}
