// What the browser keeps between visits. A browser may refuse to keep anything.

const STORAGE_PREFIX = "searchlab.";

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * Returns false if the browser refused.
 * @param {string} name
 * @param {string} text
 */
export function remember(name, text) {
  try {
    localStorage.setItem(STORAGE_PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Keeps the program's progress file equal to the browser's copy, which other tabs share. The program
 * reads the file again before each save, so no tab loses another's progress.
 */
export class ProgressFile {
  static FOLDER = "/home/web_user/.local/state/searchlab";
  static PATH = `${ProgressFile.FOLDER}/progress.json`;

  /** @param {EmscriptenFiles} files */
  constructor(files) {
    this.files = files;
    this.inode = 0;
    files.mkdirTree(ProgressFile.FOLDER);
    this.load();
    addEventListener("storage", (event) => {
      if (event.key === `${STORAGE_PREFIX}progress`) this.load();
    });
  }

  load() {
    const text = recall("progress");
    if (text === null) return;
    this.files.writeFile(ProgressFile.PATH, text);
    this.inode = this.files.stat(ProgressFile.PATH).ino;
  }

  /** Returns false if there was new progress, and the browser refused it. */
  store() {
    const inode = this.files.analyzePath(ProgressFile.PATH).object?.id ?? this.inode;
    if (inode === this.inode) return true; // each save makes a new file
    this.inode = inode;
    // A damaged file that the program has set aside is kept before its successor replaces it.
    const damaged = this.files.readdir(ProgressFile.FOLDER).filter((name) => name.includes(".damaged-"));
    return damaged.every((name) => this.keep(name, `${ProgressFile.FOLDER}/${name}`)) && this.keep("progress", ProgressFile.PATH);
  }

  /**
   * @param {string} name
   * @param {string} path
   */
  keep(name, path) {
    return remember(name, new TextDecoder().decode(this.files.readFile(path)));
  }
}
