// Files that come in by a picker, a drop or a paste, and files that go out as downloads.
import { dialog } from "./dialog.js";
import { element, make } from "./elements.js";
import { isLessonName, openFolder } from "./lessons.js";
import { PASTE_EVENT } from "./program.js";

/** @typedef {import("./session.js").Session} Session */

const FILES_FOLDER = "/files";
const MOST_MEGABYTES = 256;
const DOWNLOAD_MILLISECONDS = 60000; // how long the browser may take to start a download

export const filePicker = element("file-picker", HTMLInputElement);
export const folderPicker = element("folder-picker", HTMLInputElement);

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = make("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

/** Of several files that come together, the one whose kind is first here is opened. */
const KINDS = /** @type {const} */ (["lesson", "trace", "program", "board"]);

/**
 * @param {string} name
 * @param {string} start the first lines of the file
 * @returns {typeof KINDS[number]}
 */
function kindOf(name, start) {
  if (isLessonName(name) || (/^format *:/m.test(start) && /^(title|problem|pages) *:/m.test(start))) return "lesson";
  if (/\.jsonl$/i.test(name) || /^\s*\{.*"(trace|event)"/.test(start)) return "trace";
  if (/\.(c|cc|cpp|cxx|py)$/i.test(name) || /^# *include *[<"]/m.test(start)) return "program";
  return "board";
}

/**
 * Opens the main one of some files. It may name the others, as a lesson names its boards.
 * @param {Session} session
 * @param {File[]} files
 */
async function openFiles(session, files) {
  const START_BYTES = 1 << 16;
  if (files.filter((file) => isLessonName(file.name)).length > 1)
    return openFolder(session, session.program.say("folder-name"), new Map(files.map((file) => [file.name, file])));
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES << 20)
    return session.tell(session.program.say("too-large", { most: MOST_MEGABYTES }));
  const found = [];
  for (const file of files) {
    const path = `${FILES_FOLDER}/${file.name}`;
    session.program.module.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    const kind = kindOf(file.name, await file.slice(0, START_BYTES).text());
    found.push({ path, kind, rank: KINDS.indexOf(kind) + Number(/\.map$/i.test(path)) }); // a scenario names its map
  }
  const [main] = found.sort((a, b) => a.rank - b.rank);
  if (main?.kind === "program") session.tell(session.program.say("no-compiler"));
  else if (main) session.attempt(`page_open_${main.kind}`, main.path);
}

/**
 * Adds the files under a dropped folder to `files`, each by its path within that folder.
 * @param {FileSystemDirectoryEntry} folder
 * @param {Map<string, File>} files
 */
async function readFolder(folder, files, prefix = "") {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      const path = prefix + entry.name;
      if (entry.isDirectory) await readFolder(/** @type {FileSystemDirectoryEntry} */ (entry), files, `${path}/`);
      else files.set(path, await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle)));
    }
  }
}

/**
 * @param {Session} session
 * @param {string} text
 */
async function openText(session, text) {
  const link = /^\s*(?:(?:https?|file):\S*)?#((?:class|lesson|open|practice|drive)=\S+)\s*$/.exec(text);
  const kind = kindOf("", text);
  if (link) session.follow(link[1]);
  else if (kind === "board") session.send({ kind: PASTE_EVENT, text });
  else await openFiles(session, [new File([text], `pasted.${{ lesson: "yaml", trace: "jsonl", program: "c" }[kind]}`)]);
}

/**
 * @param {Session} session
 * @param {DataTransfer} data what was dropped or pasted
 */
async function openTransfer(session, data) {
  const entry = [...data.items].map((item) => item.webkitGetAsEntry()).find((found) => found?.isDirectory);
  const text = data.getData("text/plain");
  if (entry) await openFolder(session, entry.name, await readFolder(/** @type {FileSystemDirectoryEntry} */ (entry), new Map()));
  // A spreadsheet's cells come as text, with a picture of them.
  else if (data.files.length && !(text && data.files[0].type.startsWith("image/"))) await openFiles(session, [...data.files]);
  else await openText(session, text);
}

/** @param {Session} session */
export function listenToFiles(session) {
  const { FS } = session.program.module;
  FS.mkdirTree(FILES_FOLDER);
  FS.chdir(FILES_FOLDER);
  const failed = (/** @type {Error} */ error) => {
    if (!session.program.crashed) session.tell(session.program.say("unreadable", { reason: error.message ?? error.name }));
  };
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    event.preventDefault();
    dialog.close();
    if (data) openTransfer(session, data).catch(failed);
  };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("copy", (event) => {
    if (dialog.open) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", session.screen.text.textContent ?? "");
  });
  for (const picker of [filePicker, folderPicker])
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])];
      picker.value = ""; // so that the same file can be picked again
      if (!files.length) return;
      const folder = files[0].webkitRelativePath.split("/")[0];
      const byPath = new Map(files.map((file) => [file.webkitRelativePath.slice(folder.length + 1), file]));
      (folder ? openFolder(session, folder, byPath) : openFiles(session, files)).catch(failed);
    });
}
