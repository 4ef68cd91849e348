// Copying text. A classroom's plain HTTP has no navigator.clipboard, and a Safari before 18.4
// copies nothing unless something is selected. Selecting the text in a hidden box works everywhere.

import { element } from "./dom.js";

const REFUSED = "This browser would not copy. Select the text, and copy it yourself.";

// `toast` says how it went, for a few seconds. Returns whether it was copied.
export function copyText(text, toast) {
  const focused = document.activeElement;
  const box = element(toast.parentNode, "textarea", "cw-to-copy", { readonly: "" });
  box.value = text;
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });

  toast.textContent = copied ? "Copied." : REFUSED;
  clearTimeout(toast.timer);
  toast.timer = setTimeout(() => toast.replaceChildren(), copied ? 2000 : 8000);
  return copied;
}
