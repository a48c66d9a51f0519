// Measures the built page against its goals, and fails if it misses one. Run .ci/web first.
// Usage: node tests/web/bench.js
import { spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, NATIVE, PAGE, PAGE_FILE, scratch, Tab } from "./browser.js";

const STARTS = 5, STEPS = 200, SOLVES = 3;
const VIEWPORT = { width: 1920, height: 1080 };

/** @type {(count: number, line: (i: number) => string) => string} */
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
/** @type {(i: number, most: number) => number} Evenly scattered, and the same on every run. */
const scattered = (i, most) => Math.floor(((Math.sin(i + 1) * 1e4) % 1 + 1) % 1 * most) + 1;

/** A name, a problem with its options, and an input: one for each engine. */
const SEARCHES = [
  ["14 queens", "queens --algorithm dfs --off redundancy", "14\n"],
  ["12 queens, dancing links", "queens --algorithm dlx", "12\n"],
  ["1000x1000 circuit, 0-1 BFS", "circuit", `1\n1000 1000\n${lines(1000, (y) => lines(1000, (x) => "/\\"[scattered(1000 * y + x, 2) - 1]).replaceAll("\n", ""))}`],
  ["Hockey, 40 items", "hockey --algorithm mitm", `40 10000000000\n${lines(40, (i) => `${scattered(i, 1e9)}`)}`],
  ["100 cities, annealing", "tsp --algorithm anneal", lines(100, (i) => `${scattered(i, 1000)} ${scattered(i + 100, 1000)}`)],
];

/**
 * @param {string} name
 * @param {string} figure
 * @param {boolean} met
 */
function report(name, figure, met) {
  console.log(`${met ? " " : "!"} ${name.padEnd(40)}${figure}`);
  if (!met) process.exitCode = 1;
}

/** @type {(values: number[], share: number) => number} */
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/**
 * Returns a function that gives the CPU time of the tab's process so far, in milliseconds.
 * @param {import("playwright-core").Page} page
 */
async function cpuClock(page) {
  const protocol = await page.context().newCDPSession(page);
  await protocol.send("Performance.enable");
  return async () => {
    const { metrics } = await protocol.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ProcessTime")?.value ?? NaN);
  };
}

async function measureStart() {
  const clock = [], cpu = [];
  for (let i = 0; i < STARTS; i++) {
    const browser = await launch(`start-${i}`, { viewport: VIEWPORT }); // a new profile, so nothing is cached
    const { page } = await Tab.open(browser);
    clock.push(await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
    cpu.push(await (await cpuClock(page))());
    await browser.close();
  }
  const median = percentile(clock, 0.5);
  report("First frame (goal 1,500 ms)", `${median.toFixed(0)} ms; ${percentile(cpu, 0.5).toFixed(0)} ms of CPU`, median <= 1500);
}

/**
 * From the key to the browser's frame that shows the step. Only steps during the count are kept.
 * @param {import("playwright-core").BrowserContext} browser
 */
async function measureSteps(browser) {
  const times = [];
  while (times.length < STEPS) {
    const tab = await Tab.open(browser, `${PAGE}#open=queens&board=14&off=redundancy`);
    for (let step = 1; times.length < STEPS; step++) {
      const waiting = await tab.page.evaluateHandle(() => ({
        shown: new Promise((resolve) => addEventListener("keydown", (key) => {
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - key.timeStamp)));
        }, { once: true })),
      }));
      await tab.press("ArrowRight");
      const time = await waiting.evaluate(({ shown }) => shown);
      if (!new RegExp(`step ${step}/\\S+\\+`).test(await tab.text())) {
        if (step === 1) throw new Error("The count ended before the first step.");
        break;
      }
      times.push(time);
    }
    await tab.close();
  }
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(0));
  report("A step while counting (goal 50 ms)", `median ${median} ms, 99th percentile ${high}, worst ${worst}`, Number(high) <= 50);
}

/** @param {string[]} words */
function nativeMilliseconds(words) {
  const timed = spawnSync("bash", ["-c", 'TIMEFORMAT="%3U %3S"; time "$@" 2>/dev/null', "-", NATIVE, ...words], { encoding: "utf8" });
  const [user, system] = timed.stderr.split(" ").map(Number);
  return { output: timed.stdout, time: 1000 * (user + system) };
}

/** @param {import("playwright-core").BrowserContext} browser */
async function measureSearches(browser) {
  for (const [name, command, input] of SEARCHES) {
    const tab = await Tab.open(browser);
    const cpu = await cpuClock(tab.page);
    const path = join(scratch, "input");
    writeFileSync(path, input);
    await tab.drop(path);
    await tab.says(/First open/); // the page keeps the file all the same
    let web = Infinity, own = Infinity;
    for (let i = 0; i < SOLVES; i++) {
      const start = await cpu();
      const solved = await tab.page.evaluate((words) => window.searchlab("solve", ...words, "input"), command.split(" "));
      web = Math.min(web, (await cpu()) - start);
      const { output, time } = nativeMilliseconds(["solve", ...command.split(" "), path]);
      own = Math.min(own, time);
      if (solved.status || solved.output !== output) throw new Error(`${name}: the answers differ. ${solved.errors}`);
    }
    report(name, `${(own / web).toFixed(2)} of native speed (${web.toFixed(0)} ms of CPU, native ${own.toFixed(0)})`, own / web >= 0.5);
    await tab.close();
  }
}

const { size } = statSync(PAGE_FILE);
report("Size (goal 6 MB)", `${(size / 1e6).toFixed(2)} MB`, size < 6e6);
await measureStart();
const shared = await launch("bench", { viewport: VIEWPORT });
await measureSteps(shared);
await measureSearches(shared);
await shared.close();
