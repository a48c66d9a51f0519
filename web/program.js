// The C program, compiled to WebAssembly. src/web/page.h describes its functions.
import { unpack } from "./elements.js";

/** The kinds of event, as in browser.h, and the actions of the mouse, as in keys.h. */
export const [KEY_EVENT, MOUSE_EVENT, PASTE_EVENT, REDRAW_EVENT] = [1, 2, 3, 4];
export const [WHEEL_UP, CLICK, WHEEL_DOWN] = [-1, 0, 1];

export class Program {
  /** @type {string[]} The lines that the last call printed on stdout, and on stderr. */
  printed = [];
  /** @type {string[]} */
  errors = [];
  crashed = false;
  module = /** @type {EmscriptenModule} */ ({});

  /**
   * @param {PageHost} page what the program may ask of the page
   * @param {() => void} onCrash
   */
  constructor(page, onCrash) {
    this.page = page;
    this.onCrash = onCrash;
  }

  async load() {
    this.module = await createSearchlab({
      page: this.page,
      wasmBinary: await unpack("wasm"),
      locateFile: (/** @type {string} */ name) => name,
      print: (/** @type {string} */ line) => this.printed.push(line),
      printErr: (/** @type {string} */ line) => this.errors.push(line),
    });
  }

  /**
   * After a crash, such as when memory has run out, nothing more is called.
   * @param {string} name
   * @param {"number" | "boolean" | "string" | null} returns
   * @param {(string | number)[]} values
   * @returns {any}
   */
  call(name, returns, ...values) {
    if (this.crashed) return null;
    this.errors = [];
    try {
      return this.module.ccall(name, returns, values.map((value) => typeof value), values);
    } catch (error) {
      this.crashed = true;
      this.onCrash();
      throw error;
    }
  }

  /**
   * The same, for a function that returns a string or NULL.
   * @param {string} name
   */
  text(name) {
    const pointer = this.call(name, "number");
    return pointer ? this.module.UTF8ToString(pointer) : null;
  }

  /**
   * A message of assets/ui/web.yaml, in the present language.
   * @param {string} key
   * @param {Record<string, string | number>} values
   * @returns {string}
   */
  say(key, values = {}) {
    const template = this.call("page_message", "string", `web.${key}`) ?? "";
    return template.replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ name) => values[name]);
  }

  /**
   * Runs a command that needs no screen, as the shell would.
   * @param {string[]} words
   */
  run(words) {
    this.printed = [];
    this.errors = [];
    const status = this.module.callMain([...words]);
    return { status, output: this.printed.map((line) => `${line}\n`).join(""), errors: this.errors.join("\n") };
  }
}
