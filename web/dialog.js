// The one dialog of the page itself, for choices and for errors.
import { element, make } from "./elements.js";

export const dialog = element("dialog", HTMLDialogElement);

/**
 * A button that closes the dialog, and then acts.
 * @param {string} label
 * @param {() => void} action
 */
export function choice(label, action = () => {}) {
  const button = make("button", label);
  button.onclick = () => {
    dialog.close();
    action();
  };
  return button;
}

/**
 * Replaces any dialog that is open. The last part should be the button that closes it.
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
export function showDialog(title, ...parts) {
  dialog.close();
  dialog.replaceChildren(make("h1", title), ...parts);
  dialog.showModal();
}

dialog.addEventListener("keydown", (event) => {
  const buttons = [...dialog.querySelectorAll("button")];
  const by = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
  if (by && event.target instanceof HTMLButtonElement)
    buttons.at((buttons.indexOf(event.target) + by) % buttons.length)?.focus();
  if (event.key === "PageDown" || event.key === "PageUp") dialog.close(); // a remote has no Esc
});
