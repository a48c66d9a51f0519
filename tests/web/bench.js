// Measures the built page against its goals, and fails if it misses one. Run .ci/web first.
// Usage: node tests/web/bench.js
import { spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { largestInput, launch, NATIVE, PAGE, PAGE_FILE, Tab } from "./browser.js";

const STARTS = 5, STEPS = 200, SOLVES = 3;
const VIEWPORT = { width: 1920, height: 1080 };

/** A name, a problem with its options, and an input if not its largest: one for each engine. */
const SEARCHES = [
  ["14 queens", "queens --algorithm dfs --off redundancy", "14\n"],
  ["13 queens, dancing links", "queens --algorithm dlx", "13\n"],
  ["Fifteen puzzle, two-way BFS", "tiles --algorithm bidirectional"],
  ["Four-sum, meet in the middle", "four-sum --algorithm mitm"],
  ["Travelling salesman, annealing", "tsp --algorithm anneal"],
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
 * From the key until the browser has painted the step. Only steps during the count are kept.
 * @param {import("playwright-core").BrowserContext} browser
 */
async function measureSteps(browser) {
  /** @type {number[]} */
  const times = [];
  const handling = [];
  while (times.length < STEPS) {
    const tab = await Tab.open(browser, `${PAGE}#open=queens&board=16&off=redundancy`); // 14 are counted too soon
    for (let step = 1; times.length < STEPS; step++) {
      const waiting = await tab.page.evaluateHandle(() => ({
        shown: new Promise((resolve) => addEventListener("keydown", (key) => {
          const drawn = performance.now() - key.timeStamp;
          const after = new MessageChannel(); // a message from a frame's callback arrives once it is painted
          after.port1.onmessage = () => resolve([drawn, performance.now() - key.timeStamp]);
          requestAnimationFrame(() => after.port2.postMessage(null));
        }, { once: true })),
      }));
      await tab.press("ArrowRight");
      const [drawn, time] = await waiting.evaluate(({ shown }) => shown);
      if (!new RegExp(`step ${step}/\\S+\\+`).test(await tab.text())) {
        if (step === 1) throw new Error("The count ended before the first step.");
        break;
      }
      times.push(time);
      handling.push(drawn);
    }
    await tab.close();
  }
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(0));
  report("A step while counting (goal 50 ms)", `median ${median} ms, 99th percentile ${high}, worst ${worst}`, Number(high) <= 50);
  report("  of which, until it is on the canvas", `median ${percentile(handling, 0.5).toFixed(0)} ms`, true);
}

/**
 * Other programs on the machine delay a step, but add little to its CPU time.
 * @param {import("playwright-core").BrowserContext} browser
 */
async function measureStepCost(browser) {
  const tab = await Tab.open(browser, `${PAGE}#open=queens&board=14&off=redundancy`);
  await tab.shows(/step 0\/[^\s+]+$/m);
  const cpu = await cpuClock(tab.page);
  const start = await cpu();
  for (let i = 0; i < STEPS; i++) {
    await tab.press("ArrowRight");
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  }
  report("A step once all is counted", `${(((await cpu()) - start) / STEPS).toFixed(0)} ms of CPU`, true);
  await tab.close();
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
    const path = largestInput(command.split(" ")[0]);
    if (input) writeFileSync(path, input);
    await tab.give(path);
    let web = Infinity, own = Infinity;
    for (let i = 0; i < SOLVES; i++) {
      const start = await cpu();
      const solved = await tab.run("solve", ...command.split(" "), basename(path));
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
await measureStepCost(shared);
await measureSearches(shared);
await shared.close();
