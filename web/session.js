// Runs the program: gives it events and time, and keeps its address, settings and progress.
import { choice, showDialog } from "./dialog.js";
import { make } from "./elements.js";
import { keyField } from "./input.js";
import { KEY_EVENT, Program, REDRAW_EVENT } from "./program.js";
import { CellScreen, loadFonts } from "./screen.js";
import { ProgressFile, recall, remember } from "./storage.js";

const SEEDS = 100000; // a seed is short enough to read out to a class
const ADDRESS_MILLISECONDS = 350; // browsers refuse to change the address much more often
const TURN_SECONDS = 0.006; // the browser handles no key during a turn
const PAINT_SECONDS = 0.03; // the longest wait for the browser to show a frame
const LONGEST_ADDRESS = 1 << 20;

export class Session {
  screen = new CellScreen();
  /** @type {PageMode} */
  mode = { typing: false, editing: false, projects: false, blank: false };
  /** @type {PageEvent[]} */
  events = [];
  /** @type {ProgressFile | null} Null once the browser has refused to keep progress. */
  progress = null;
  settings = "";
  turnTimer = 0;
  turnPosted = false;
  painting = false; // work has paused, so that the browser can show the answer to an event
  addressTimer = 0;
  channel = new MessageChannel(); // a timer would wait at least 4 ms between turns
  stopped = { title: "", text: "", reload: "" }; // kept ready, since a crashed program cannot speak
  onChange = () => {}; // called when the mode or the language may have changed

  /** @param {Pick<PageHost, "pickFile" | "download" | "showLink">} actions */
  constructor(actions) {
    const page = {
      ...actions,
      screen: this.screen,
      nextEvent: () => this.events.shift(),
      setMode: (/** @type {PageMode} */ mode) => this.setMode(mode),
    };
    this.program = new Program(page, () => {
      const { title, text, reload } = this.stopped;
      showDialog(title, make("p", text), choice(reload, () => location.reload()));
    });
  }

  async load() {
    await Promise.all([this.program.load(), loadFonts()]);
  }

  start() {
    this.progress = new ProgressFile(this.program.module.FS);
    this.program.call("page_start", null, Math.floor(Math.random() * SEEDS), recall("settings") ?? "");
    this.keepSettings();
    this.allowTyping();
    this.screen.fit();
    this.channel.port1.onmessage = () => {
      this.turnPosted = false;
      if (!this.painting) this.turn();
    };
    new ResizeObserver(() => this.refit()).observe(this.screen.frame);
    addEventListener("resize", () => this.refit()); // as when the window moves to a denser display
    this.screen.canvas.addEventListener("contextrestored", () => this.refit());
  }

  postTurn() {
    this.painting = false;
    if (!this.turnPosted) this.channel.port2.postMessage(null);
    this.turnPosted = true;
  }

  turn() {
    clearTimeout(this.turnTimer);
    if (this.program.crashed) return;
    const frames = this.screen.frames;
    this.painting = this.events.length > 0;
    const wait = this.program.call("page_turn", "number", this.painting ? 0 : TURN_SECONDS);
    const seconds = this.painting ? PAINT_SECONDS : wait;
    if (this.painting) requestAnimationFrame(() => this.postTurn());
    if (seconds > 0) this.turnTimer = window.setTimeout(() => this.turn(), seconds * 1000);
    else this.postTurn();
    if (this.progress && !this.progress.store()) {
      this.progress = null;
      this.tell(this.program.say("no-storage"));
    }
    if (frames === this.screen.frames) return;
    this.keepSettings();
    this.addressTimer ||= window.setTimeout(() => this.keepAddress(), ADDRESS_MILLISECONDS);
  }

  keepSettings() {
    const settings = this.program.text("page_settings") ?? "";
    if (settings === this.settings) return;
    if (this.settings) remember("settings", settings);
    this.settings = settings;
    const say = (/** @type {string} */ key) => this.program.say(key);
    this.stopped = { title: say("stopped-title"), text: say("stopped"), reload: say("reload") };
    document.documentElement.lang = say("language-tag");
    this.onChange();
  }

  keepAddress() {
    this.addressTimer = 0;
    const address = this.program.text("page_address");
    if (address !== null && address !== location.hash.slice(1)) history.replaceState(null, "", this.linkTo(address));
  }

  /** @param {string} address */
  linkTo(address) {
    return location.href.split("#")[0] + (address && `#${address}`);
  }

  /** @param {PageMode} mode */
  setMode(mode) {
    if (Object.entries(mode).every(([name, on]) => this.mode[/** @type {keyof PageMode} */ (name)] === on)) return;
    this.mode = mode;
    if (mode.projects !== this.screen.projects) {
      this.screen.projects = mode.projects;
      this.screen.fit();
    }
    document.body.classList.toggle("blank", mode.blank);
    this.allowTyping();
    queueMicrotask(() => this.onChange()); // the program is still running, and cannot be called
  }

  /** A field that cannot be typed in has no input method, so letters then work as commands. */
  allowTyping() {
    keyField.readOnly = !this.mode.typing && keyField.inputMode === "none";
  }

  /** @param {PageEvent[]} events */
  send(...events) {
    this.events.push(...events);
    this.turn();
  }

  refit() {
    this.screen.fit();
    this.send({ kind: REDRAW_EVENT });
  }

  /** @param {string} text */
  type(text) {
    for (const character of text) this.events.push({ kind: KEY_EVENT, key: character.codePointAt(0) });
    this.turn();
  }

  /**
   * Returns false if the program has no such key.
   * @param {string} name as in KeyboardEvent.key
   */
  press(name, shift = false) {
    const key = this.program.call("browser_key_named", "number", name, Number(shift));
    if (key) this.send({ kind: KEY_EVENT, key });
    return Boolean(key);
  }

  /** @param {string} text */
  tell(text) {
    showDialog("searchlab", make("p", text), choice(this.program.say("close")));
  }

  tellErrors() {
    this.tell(this.program.errors.join("\n").replace(/^(searchlab: |\/files\/|\/lessons\/)/gm, ""));
  }

  /**
   * Calls one of the program's functions that may fail, and shows the error if it does.
   * @param {string} name
   * @param {string} text
   */
  attempt(name, text) {
    const ok = this.program.call(name, "boolean", text);
    if (!ok && !this.program.crashed) this.tellErrors();
    this.turn();
    return Boolean(ok);
  }

  /** @param {string} address */
  follow(address) {
    if (address.length <= LONGEST_ADDRESS) return this.attempt("page_follow", address);
    this.tell(this.program.say("long-address"));
    return false;
  }
}
