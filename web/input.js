// Keys, input methods, the mouse and touch. Keys go to a hidden text field, as input methods need one.
import { dialog } from "./dialog.js";
import { element } from "./elements.js";
import { CLICK, MOUSE_EVENT, WHEEL_DOWN, WHEEL_UP } from "./program.js";

export const keyField = element("keys", HTMLTextAreaElement);

const IME_KEY_CODE = 229; // the key belongs to an input method
const EDITOR_CONTROLS = "DORUZ";
const WHEEL_PIXELS = 40; // for one step
const TAP_PIXELS = 10; // a finger that moves further is scrolling

/** @typedef {import("./session.js").Session} Session */

/**
 * Returns false if the key is left to the browser.
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} shortcuts what the page does for Ctrl with a key
 */
function takeKey(session, event, shortcuts) {
  const isCharacter = [...event.key].length === 1;
  if (event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey)) {
    if (isCharacter) session.type(event.key);
    return isCharacter;
  }
  if (event.ctrlKey || event.metaKey) {
    const letter = event.key.toUpperCase();
    if (isCharacter && session.mode.editing && EDITOR_CONTROLS.includes(letter))
      session.type(String.fromCharCode(letter.charCodeAt(0) - "@".charCodeAt(0)));
    else if (isCharacter && letter in shortcuts) shortcuts[letter]();
    else return false;
    return true;
  }
  if (!isCharacter) return !event.altKey && session.press(event.key, event.shiftKey);
  if (keyField.readOnly) session.type(event.key); // otherwise it arrives as input
  return keyField.readOnly;
}

/**
 * @param {Session} session
 * @param {Record<string, () => void>} shortcuts
 */
export function listenToKeys(session, shortcuts) {
  const flush = () => {
    const text = keyField.value;
    keyField.value = "";
    session.type(text);
  };
  document.addEventListener("keydown", (event) => {
    if (dialog.open || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    keyField.focus();
    if (takeKey(session, event, shortcuts)) event.preventDefault();
  });
  keyField.addEventListener("beforeinput", (event) => {
    if (event.inputType === "deleteContentBackward" && !keyField.value) session.press("Backspace");
  });
  keyField.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) flush();
  });
  keyField.addEventListener("compositionstart", () => keyField.classList.add("composing"));
  keyField.addEventListener("compositionend", () => {
    keyField.classList.remove("composing");
    flush();
  });
  // A click on the screen or on a button must not take the keys away from the field.
  document.addEventListener("mousedown", (event) => {
    if (dialog.open) return;
    event.preventDefault();
    keyField.focus();
  });
  dialog.addEventListener("close", () => dialog.open || keyField.focus());
  keyField.focus();
}

/** @param {Session} session */
export function listenToPointer(session) {
  const { screen } = session;
  /** @type {(action: number, event: MouseEvent) => void} */
  const send = (action, event) => session.send({ kind: MOUSE_EVENT, key: action, ...screen.cellAt(event) });

  let wheeled = 0;
  screen.canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PIXELS;
    if (Math.abs(wheeled) < WHEEL_PIXELS) return;
    send(wheeled < 0 ? WHEEL_UP : WHEEL_DOWN, event);
    wheeled = 0;
  }, { passive: false });

  // A finger that moves up or down turns the wheel where it first touched, once for each row.
  /** @type {{start: PointerEvent, y: number, scrolls: boolean} | null} */
  let touch = null;
  screen.canvas.addEventListener("pointerdown", (event) => {
    touch = event.pointerType === "mouse" ? null : { start: event, y: event.clientY, scrolls: false };
  });
  screen.canvas.addEventListener("pointermove", (event) => {
    if (touch?.start.pointerId !== event.pointerId || !event.buttons) return;
    const row = Math.max(screen.height / devicePixelRatio, TAP_PIXELS);
    while (Math.abs(event.clientY - touch.y) >= row) {
      const down = event.clientY > touch.y;
      touch.y += down ? row : -row;
      touch.scrolls = true;
      send(down ? WHEEL_UP : WHEEL_DOWN, touch.start);
    }
  });
  screen.canvas.addEventListener("click", (event) => touch?.scrolls || send(CLICK, event));
}
