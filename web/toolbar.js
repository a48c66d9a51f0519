// The row of buttons under the screen, and the dialogs that they open.
import { choice, dialog, showDialog } from "./dialog.js";
import { element, make } from "./elements.js";
import { download, filePicker, folderPicker } from "./files.js";
import { keyField } from "./input.js";
import { currentFolder, pageWithFolder } from "./lessons.js";
import { REDRAW_EVENT } from "./program.js";

/** @typedef {import("./session.js").Session} Session */

const EXPORT_FORMATS = ["svg", "text", "html", "cast", "dot", "cpp"];
const PAINT_MILLISECONDS = 50; // enough for the browser to show a dialog before a long wait

/** @param {Session} session */
export function showLink(session) {
  const { program } = session;
  const address = program.text("page_link");
  if (address === null) return session.tellErrors();
  const field = make("textarea", session.linkTo(address));
  const note = make("p", program.say(location.protocol === "file:" ? "link-note-file" : "link-note"));
  field.readOnly = true;
  field.rows = 4;
  showDialog(program.say("link-title"), field, note, choice(program.say("close")));
  field.select();
  navigator.clipboard?.writeText(field.value).then(() => note.prepend(program.say("copied")), () => {});
}

/** @param {Session} session */
function showOpen(session) {
  const say = (/** @type {string} */ key) => session.program.say(key);
  const licences = () =>
    showDialog(say("licences"), make("p", JSON.parse(element("licences", HTMLScriptElement).text)), choice(say("close")));
  showDialog(
    say("buttons.open"),
    choice(say("open-file"), () => filePicker.click()),
    choice(say("open-folder"), () => folderPicker.click()),
    choice(say("licences"), () => {
      licences();
      dialog.scrollTop = 0;
    }),
    make("p", `${say("open-note")}\n\n${say("no-compiler")}`),
    choice(say("close")),
  );
}

/**
 * @param {Session} session
 * @param {string} format
 */
function exportAs(session, format) {
  showDialog("searchlab", make("p", session.program.say("working")));
  setTimeout(() => {
    dialog.close();
    session.attempt("page_export", format);
  }, PAINT_MILLISECONDS);
}

/** @param {Session} session */
export function showDownloads(session) {
  const { program } = session;
  const folder = currentFolder();
  const name = folder ? `searchlab-${folder.name}.html` : "searchlab.html";
  showDialog(
    program.say("buttons.download"),
    ...(session.mode.typing ? [] : [choice(program.say("formats.lesson"), () => session.press("F8"))]),
    ...EXPORT_FORMATS.map((format) => choice(program.say(`formats.${format}`), () => exportAs(session, format))),
    choice(
      folder ? program.say("page-with-folder", { name: folder.name, count: folder.files.length }) : program.say("page"),
      () => download(name, pageWithFolder()),
    ),
    choice(program.say("close")),
  );
}

/**
 * @param {Session} session
 * @param {number} direction
 */
export function resizeText(session, direction) {
  session.screen.resizeText(direction);
  session.send({ kind: REDRAW_EVENT });
}

/** Where the browser allows it, Esc then goes to the program, and only a long press ends full screen. */
async function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  await navigator.keyboard?.lock(["Escape"]).catch(() => {});
}

/** @param {Session} session */
function toggleKeyboard(session) {
  const wanted = keyField.inputMode === "none";
  keyField.inputMode = wanted ? "text" : "none";
  element("keyboard", HTMLButtonElement).setAttribute("aria-pressed", String(wanted));
  session.allowTyping();
  keyField.blur();
  keyField.focus();
}

/**
 * Makes the buttons, and returns the function that labels them.
 * @param {Session} session
 */
export function makeToolbar(session) {
  /** @type {Record<string, () => unknown>[]} */
  const groups = [
    {
      menu: () => (session.mode.typing ? session.press("Escape") : session.type("m")),
      help: () => session.press("F1"),
      escape: () => session.press("Escape"),
      keyboard: () => toggleKeyboard(session),
    },
    {
      back: () => session.press("PageUp"),
      "step-back": () => session.press("ArrowLeft", true),
      play: () => (session.mode.editing ? session.press("F4") : session.type(" ")),
      step: () => session.press("ArrowRight", true),
      next: () => session.press("PageDown"),
    },
    {
      open: () => showOpen(session),
      download: () => showDownloads(session),
      link: () => showLink(session),
      smaller: () => resizeText(session, -1),
      larger: () => resizeText(session, 1),
      language: () => session.press("F2"),
      ...(document.fullscreenEnabled && { "full-screen": toggleFullScreen }),
    },
  ];
  const toolbar = element("toolbar", HTMLElement);
  for (const group of groups) {
    const row = toolbar.appendChild(make("div"));
    for (const [id, onclick] of Object.entries(group)) row.append(Object.assign(make("button"), { id, onclick }));
  }
  return () => {
    for (const button of toolbar.querySelectorAll("button"))
      button.textContent = session.program.say(`buttons.${button.id === "play" && session.mode.editing ? "run" : button.id}`);
  };
}
