// Starts the page.
import { element } from "./elements.js";
import { download, filePicker, listenToFiles } from "./files.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { currentFolder, installFolder } from "./lessons.js";
import { Session } from "./session.js";
import { makeToolbar, resizeText, showDownloads, showLink } from "./toolbar.js";

async function startPage() {
  /** @type {Session} */
  const session = new Session({
    pickFile: () => filePicker.click(),
    download,
    showLink: () => queueMicrotask(() => showLink(session)), // once the program has returned
  });
  session.onChange = makeToolbar(session);
  await session.load();
  const folder = currentFolder();
  const folderPath = folder && installFolder(session, folder);
  session.start();

  const larger = () => resizeText(session, 1);
  listenToKeys(session, {
    O: () => filePicker.click(),
    S: () => showDownloads(session),
    "+": larger,
    "=": larger,
    "-": () => resizeText(session, -1),
    0: () => resizeText(session, 0),
  });
  listenToPointer(session);
  listenToFiles(session);
  addEventListener("hashchange", () => session.follow(location.hash.slice(1)));

  if (location.hash) session.follow(location.hash.slice(1));
  else if (folderPath) session.attempt("page_open_lesson", folderPath);
  else session.turn();
  element("unstarted", HTMLElement).remove();
  performance.mark("first frame");
  window.searchlab = (...words) => session.program.run(words);
}

startPage();
