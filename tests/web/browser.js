// Drives the built page in real Chromium, from file:// and with the network off.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE_FILE = join(ROOT, "build-web/searchlab.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;
export const NATIVE = process.env.SEARCHLAB ?? join(ROOT, "build/searchlab");

export const scratch = mkdtempSync(join(tmpdir(), "searchlab-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/**
 * What the native program prints on stdout, whatever its status.
 * @param {string[]} words
 */
export function native(...words) {
  const env = { ...process.env, LC_ALL: "C", NO_COLOR: "" };
  const ended = spawnSync(NATIVE, words, { encoding: "utf8", env, maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "pipe"] });
  assert.ifError(ended.error);
  return ended.stdout;
}

/**
 * Writes a random input of the judge's largest size, and returns its path.
 * @param {string} problem
 */
export function largestInput(problem) {
  const path = join(scratch, `${problem}.in`);
  writeFileSync(path, execFileSync(join(ROOT, "build/tests/web/largest"), [problem], { maxBuffer: 1 << 28 }));
  return path;
}

/** @type {import("playwright-core").BrowserContext[]} */
const launched = [];

/** A browser that a failed test has left open would keep Node.js from ending. */
export async function closeBrowsers() {
  await Promise.all(launched.map((browser) => browser.close()));
}

/**
 * Starts the browser. One that is started again with the same profile has what the first one kept.
 * @param {string} profile
 * @param {Parameters<typeof chromium.launchPersistentContext>[1]} options
 */
export async function launch(profile, options = {}) {
  const browser = await chromium.launchPersistentContext(join(scratch, profile), {
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    offline: true,
    locale: "en-GB",
    viewport: { width: 1024, height: 768 },
    ...options,
  });
  browser.setDefaultTimeout(Number(process.env.PATIENCE ?? 60000));
  launched.push(browser);
  return browser;
}

/** One tab with the page in it. */
export class Tab {
  /** @type {string[]} Errors in scripts, breaches of the page's policy, and requests. */
  faults = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("filechooser", () => {}); // Playwright catches a picker only some time after the first listener
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("request", (request) => request.isNavigationRequest() || this.faults.push(`request for ${request.url()}`));
  }

  /**
   * @param {import("playwright-core").BrowserContext} browser
   * @param {string} url
   */
  static async open(browser, url = PAGE) {
    const tab = new Tab(await browser.newPage());
    await tab.page.goto(url);
    await tab.page.waitForFunction(() => window.searchlab).catch((error) => assert.fail([error, ...tab.faults].join("\n")));
    return tab;
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }

  async text() {
    return (await this.page.textContent("#screen-text")) ?? "";
  }

  /**
   * Waits until the screen shows a match.
   * @param {RegExp} pattern
   */
  async shows(pattern) {
    await this.page
      .waitForFunction((wanted) => wanted.test(document.getElementById("screen-text")?.textContent ?? ""), pattern)
      .catch(async () => assert.fail(`The screen never showed ${pattern}:\n${await this.text()}\n${this.faults}`));
  }

  /**
   * Waits for a dialog with a match, and closes it.
   * @param {RegExp} pattern
   */
  async says(pattern) {
    assert.match(await this.page.locator("dialog[open]").innerText(), pattern);
    await this.press("Escape");
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.press("Control+v");
  }

  /**
   * Drops files or folders on the page, as the desktop does.
   * @param {string[]} files
   */
  async drop(...files) {
    const protocol = await this.page.context().newCDPSession(this.page);
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
      await protocol.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
  }

  /**
   * Gives the page some inputs, which commands can then name. The menu must be on the screen.
   * @param {string[]} files
   */
  async give(...files) {
    await this.drop(...files);
    await this.says(/First open/); // it keeps them all the same
  }

  /** @param {string[]} words a command that needs no screen */
  run(...words) {
    return this.page.evaluate((given) => window.searchlab(...given), words);
  }

  /**
   * Returns the path of the file that an action downloads.
   * @param {() => Promise<unknown>} action
   */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = join(scratch, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /**
   * Chooses a row of the Download dialog.
   * @param {string} label
   */
  async download(label) {
    await this.page.click("#download");
    const path = await this.downloaded(() => this.page.locator("dialog button", { hasText: label }).click());
    return { path, text: readFileSync(path, "utf8") };
  }
}
