// A teacher's folder of lessons, and the copy of this page that includes it.
import { element, fromBase64, toBase64 } from "./elements.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {{name: string, files: [string, string][]}} Folder Each file is a path, and its bytes in base 64. */

const LESSONS_FOLDER = "/lessons"; // as in address.h
const MOST_FOLDER_MEGABYTES = 32;

// The page as it was read, before any script changed it.
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @type {Folder | null} The one that was opened last, or else the one that came with the page. */
let openedFolder = JSON.parse(element("lessons", HTMLScriptElement).text);

export function currentFolder() {
  return openedFolder;
}

/** @param {string} path */
export function isLessonName(path) {
  return /\.ya?ml$/i.test(path);
}

/**
 * Writes a folder where the program can read it, in place of any with its name, and returns its path.
 * @param {Session} session
 * @param {Folder} folder
 */
export function installFolder(session, folder) {
  const { FS } = session.program.module;
  const root = `${LESSONS_FOLDER}/${folder.name}`;
  FS.mkdirTree(root);
  for (const name of FS.readdir(root).filter(isLessonName)) FS.unlink(`${root}/${name}`);
  for (const [path, bytes] of folder.files) {
    FS.mkdirTree(`${root}/${path}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${root}/${path}`, fromBase64(bytes));
  }
  return root;
}

/**
 * Opens a folder as a class. It takes the lessons, and each file whose name is in one already taken.
 * Any other file stays private, since the teacher may hand this folder out inside the page.
 * @param {Session} session
 * @param {string} name
 * @param {Map<string, File>} files by their paths within the folder
 */
export async function openFolder(session, name, files) {
  const paths = [...files.keys()].filter((path) => !/(^|\/)\./.test(path));
  const needed = new Set(paths.filter((path) => isLessonName(path) && !path.includes("/")));
  /** @type {Folder} */
  const folder = { name, files: [] };
  let size = 0;
  for (const path of needed) {
    const file = /** @type {File} */ (files.get(path));
    if ((size += file.size) > MOST_FOLDER_MEGABYTES << 20)
      return session.tell(session.program.say("too-large", { most: MOST_FOLDER_MEGABYTES }));
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    folder.files.push([path, toBase64(bytes)]);
    for (const other of paths) if (text.includes(other.replace(/.*\//, ""))) needed.add(other);
  }
  if (session.attempt("page_open_lesson", installFolder(session, folder))) openedFolder = folder;
}

/** The HTML of this page, with the current folder inside it. */
export function pageWithFolder() {
  const slot = /** @type {HTMLScriptElement} */ (pristine.querySelector("#lessons"));
  slot.text = JSON.stringify(openedFolder).replaceAll("<", "\\u003c");
  return `<!DOCTYPE html>\n${pristine.outerHTML}\n`;
}
