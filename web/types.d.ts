// The types that the page's JavaScript shares with imports.js, Emscripten and newer browsers.

interface PageEvent {
  kind: number;
  key?: number;
  x?: number;
  y?: number;
  text?: string;
}

interface PageMode {
  typing: boolean;
  editing: boolean;
  projects: boolean;
  blank: boolean;
}

interface PageHost {
  screen: import("./screen.js").CellScreen;
  nextEvent(): PageEvent | undefined;
  setMode(mode: PageMode): void;
  pickFile(): void;
  download(name: string, text: string): void;
  showLink(): void;
}

interface EmscriptenFiles {
  analyzePath(path: string): { object: { id: number } | null };
  chdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  stat(path: string): { ino: number };
  unlink(path: string): void;
  writeFile(path: string, data: string | Uint8Array): void;
}

interface EmscriptenModule {
  FS: EmscriptenFiles;
  callMain(words: string[]): number;
  ccall(name: string, returns: string | null, types: string[], values: unknown[]): unknown;
  UTF8ToString(pointer: number): string;
}

declare function createSearchlab(settings: object): Promise<EmscriptenModule>;

interface Window {
  /** Runs a command that needs no screen, from the browser's console: searchlab("check", "tour"). */
  searchlab(...words: string[]): { status: number; output: string; errors: string };
}

interface Navigator {
  keyboard?: { lock(keys: string[]): Promise<void> };
}
