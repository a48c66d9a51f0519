// The page as a student and a teacher use it. No test depends on how fast the machine is.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { closeBrowsers, largestInput, launch, native, PAGE, PAGE_FILE, ROOT, scratch, Tab } from "./browser.js";

const LESSON = "format: 1\ntitle: Five of mine\nproblem: queens\nboard-file: five.in\npages:\n  - say: One\n  - say: Two\n";
const LONE_LESSON = LESSON.replace("board-file: five.in", 'board: "5"').replace("Five of mine", "'</script><b>Alone'");

/** @type {{id: string, algorithms: {id: string}[]}[]} */
const problems = JSON.parse(native("list", "--json")).problems;

/** @type {import("playwright-core").BrowserContext} */
let browser;
before(async () => {
  browser = await launch("shared", { permissions: ["clipboard-read", "clipboard-write"] });
});
after(closeBrowsers);

/**
 * A test with a tab of its own, which must end with no fault.
 * @param {string} name
 * @param {string} address
 * @param {(tab: Tab) => Promise<void>} body
 */
function testAt(name, address, body) {
  test(name, async () => {
    const tab = await Tab.open(browser, address ? `${PAGE}#${address}` : PAGE);
    await body(tab);
    await tab.close();
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
function fileWith(name, text) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** @type {(tab: Tab, address: string) => Promise<unknown>} Returns once the page has followed it. */
const follow = (tab, address) =>
  tab.page.evaluate((hash) => new Promise((resolve) => {
    addEventListener("hashchange", () => resolve(null), { once: true });
    location.hash = hash;
  }), address);

/** @type {(tab: Tab) => Promise<string>} */
const columnsAndRows = async (tab) => {
  const lines = (await tab.text()).replace(/\n$/, "").split("\n");
  return `${Math.max(...lines.map((line) => line.length))}x${lines.length}`;
};

test("the page is under 6 MB", () => assert.ok(statSync(PAGE_FILE).size < 6e6));

testAt("every algorithm of every problem has the native program's trace", "", async (tab) => {
  let traces = 0, bytes = 0;
  for (const problem of problems) {
    const tracesBefore = traces;
    for (const algorithm of problem.algorithms) {
      const words = ["trace", problem.id, "--algorithm", algorithm.id, "--max-steps", "5000", "--lang", "en"];
      const web = await tab.run(...words);
      assert.ok(web.output === native(...words), `${words.join(" ")} differs`);
      traces += Number(web.output !== "");
      bytes += Buffer.byteLength(web.output);
    }
    assert.ok(traces > tracesBefore, `${problem.id} gave no trace`);
  }
  console.log(`${traces} traces of ${problems.length} problems, ${bytes} bytes in all`);
});

testAt("on the judges' largest inputs, it has the native program's answers and counts", "", async (tab) => {
  const untimed = (/** @type {string} */ text) => text.replace(/"seconds": [^,}]*/, "");
  await tab.give(...problems.map(({ id }) => largestInput(id)));
  for (const { id, algorithms } of problems)
    for (const algorithm of algorithms) {
      // Meeting in the middle is quick, and has its largest numbers at the end.
      const steps = (algorithm.id === "mitm" ? 1e7 : 1e5) * Number(process.env.SEARCHLAB_SOAK ?? 1);
      const words = ["solve", id, "--algorithm", algorithm.id, "--max-steps", String(steps), "--max-memory", "400M", "--json"];
      const web = await tab.run(...words, `${id}.in`);
      assert.equal(untimed(web.output), untimed(native(...words, join(scratch, `${id}.in`))), words.join(" "));
    }
});

test("a lesson is played and answered, and its progress outlasts the browser", async () => {
  const first = await launch("student");
  let tab = await Tab.open(first);
  await tab.shows(/Start here: A two-minute tour/);
  await tab.press("Enter");
  for (let presses = 0; !/Which move will/.test(await tab.text()); presses++) {
    assert.ok(presses < 100, "the question never came");
    await tab.press("PageDown");
  }
  await tab.press("4");
  await tab.shows(/Right\. /);
  await tab.press("PageDown");
  await tab.shows(/page 5\//);
  await tab.press("2");
  await tab.shows(/without “diagonal taken”: 17 → 65 nodes/);
  await tab.press("t");
  await tab.close();
  await first.close();

  const second = await launch("student");
  tab = await Tab.open(second);
  await tab.shows(/Resume: A two-minute tour +page 5[^]*All lessons, by topic +0\/\d+ +1 +1 /);
  assert.equal(await tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(255, 255, 255)");
  await tab.close();
  await second.close();
});

test("two students share a browser, and each downloads their own homework", async () => {
  const shared = await launch("homework");
  const tab = await Tab.open(shared);
  await tab.page.evaluate(() => localStorage.setItem("searchlab.progress", "{cut"));
  await tab.page.reload();
  await tab.shows(/progress file was damaged/);
  await tab.drop(fileWith("week 3.yaml", "format: 1\ntitle: Week 3\nhomework:\n  practice: [{problem: queens, seed: 7}]\n"));
  const files = [];
  for (const name of ["张伟", "Ann"]) {
    await tab.shows(/Practice: N queens, seed 7/);
    await tab.press("Home", "Enter");
    await tab.shows(files.length ? /Who is working/ : /Your name/);
    if (files.length) await tab.press("Home", "Enter");
    await tab.shows(/Your name/);
    await tab.page.keyboard.insertText(name);
    await tab.press("Enter", files.length ? "PageDown" : "1", "m", "Home", "ArrowDown");
    files.push(await tab.downloaded(() => tab.press("Enter")));
    await tab.shows(new RegExp(`${name}-hand-in.txt`));
    await tab.press("Escape");
  }
  assert.match(native("report", ...files), /Ann +0\/10 +0 +\?\.{9}\n张伟 +1\/10 [^]*practice queens --seed 7 --page 1\n/);
  assert.ok((await tab.page.evaluate(() => Object.values(localStorage))).includes("{cut"));
  await tab.close();
  await shared.close();
});

testAt("two tabs keep each other's progress", "lesson=sticks&page=2", async (tab) => {
  const other = await Tab.open(browser, `${PAGE}#lesson=jugs&page=2`);
  await other.close();
  await tab.page.waitForFunction(() => localStorage.getItem("searchlab.progress")?.includes("jugs"));
  await tab.page.bringToFront();
  await follow(tab, "lesson=coins");
  await tab.page.waitForFunction(() => localStorage.getItem("searchlab.progress")?.includes("coins"));
  assert.match(String(await tab.page.evaluate(() => localStorage.getItem("searchlab.progress"))), /sticks[^]*jugs/);
});

testAt("a link names the lesson, page, switches and step", "class=class-1&lesson=tour&page=2", async (tab) => {
  await tab.press("2", "Home", "ArrowRight", "ArrowRight", "ArrowRight", "#");
  const link = await tab.page.inputValue("dialog textarea");
  assert.equal(link, `${PAGE}#class=class-1&lesson=tour&page=2&off=diagonal&step=3`);
  await tab.page.waitForURL(link);
  const other = await Tab.open(browser, link);
  await other.shows(/A two-minute tour +page 2\/\d+ +step 3\/[^]*65 nodes/);
  await other.paste("https://school.example/searchlab.html#lesson=tour&page=4");
  await other.shows(/Which move will/);
  await other.page.waitForURL(`${PAGE}#lesson=tour&page=4`); // a step would give the answer away
  await other.close();
});

testAt("a link holds a board of the user's own", "open=sticks", async (tab) => {
  await tab.paste("4\r\n1 2 3 4\r\n0\r\n");
  await tab.press("ArrowRight", "ArrowRight", "#");
  const other = await Tab.open(browser, await tab.page.inputValue("dialog textarea"));
  const top = (await tab.text()).split("\n")[0];
  assert.match(top, /Sticks.*step 2\//);
  await other.shows(new RegExp(top.slice(top.indexOf("step"))));
  await other.close();
});

testAt("a bad address is reported as text, and changes nothing", "lesson=tour&page=2", async (tab) => {
  /** @type {[string, RegExp][]} */
  const cases = [
    ["lesson=tuor", /tour/],
    ["lesson=%3Cimg%20src=x%20onerror=alert(1)%3E", /<img src=x/],
    ["lesson=../dev/stdin", /does not include/],
    ["class=/home", /does not include/],
    ["lesson=tour&export=html", /export/],
    ["lesson=tour&off=--help", /--help/],
    ["lesson=tour&step=-1", /-1/],
    ["lesson=tour&case=9", /1/],
    ["open=queens&board=%FF%00%", /UTF-8/],
  ];
  for (const [address, error] of cases) {
    await follow(tab, address);
    await tab.says(error);
    await tab.shows(/A two-minute tour +page 2\//);
  }
});

testAt("a board is dropped, saved as a lesson, and dropped again", "lesson=tour&page=2", async (tab) => {
  await tab.drop(fileWith("六.txt", "6\n"));
  await tab.shows(/N queens[^]*PgUp lesson/);
  await tab.press("ArrowRight", "ArrowRight", "F8");
  const saved = await tab.downloaded(() => tab.press("Enter"));
  assert.match(saved, /queens-1\.yaml$/);
  assert.match(native(saved, "--export", "text"), /step 2\/[^]*1 +2 +3 +4 +5 +6/);
  await tab.press("m");
  await tab.drop(fileWith("six.txt", "6\n"));
  await tab.says(/First open a lesson or a problem/);
  await tab.drop(saved);
  await tab.shows(/N queens.*step 2\//);
});

testAt("the picker, the editor and its keys work", "open=queens", async (tab) => {
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("f")]);
  await picker.setFiles(fileWith("wrong.txt", "five\n"));
  await tab.shows(/Ctrl-Z undo/);
  await tab.press("Control+u", "7", "Control+r");
  await tab.shows(/then a seed/);
  await tab.press("Escape");
  await tab.page.click("#play");
  await tab.page.waitForURL(/open=queens&board=7&/);
  await tab.press("F5"); // the start button of a remote, which must not reload the page
  await tab.shows(/N queens/);
});

testAt("a trace and a lesson open, and a program is sent elsewhere", "", async (tab) => {
  const trace = fileWith("run.jsonl", native("trace", "queens", "--board", "4"));
  await tab.drop(trace);
  await tab.shows(/N queens \(dfs\)/);
  assert.match((await tab.download("Graphviz")).text, /^digraph/);
  await tab.paste(LONE_LESSON);
  await tab.shows(/<\/script><b>Alone/);
  await tab.drop(fileWith("broken.yaml", "format: 1\ntitle: [\n"));
  await tab.says(/broken\.yaml:\d+:\d+/);
  await tab.drop(fileWith("mine.cpp", "int main() {}\n"));
  await tab.says(/needs a compiler/);
  await tab.shows(/Alone/);
});

testAt("the exports are downloaded", "lesson=tour&page=3&theme=dark", async (tab) => {
  assert.match((await tab.download(".svg")).text, /^<svg[^]*page 3/);
  assert.match((await tab.download(".txt")).text, /A two-minute tour/);
  assert.match((await tab.download(".cpp")).text, /int main/);
  assert.match((await tab.download(".dot")).text, /^digraph/);
  assert.match((await tab.download(".cast")).text, /^\{"version": ?2/);
  const figures = (/** @type {string} */ html) => html.match(/<figure/g)?.length;
  assert.equal(figures((await tab.download("handout")).text), figures(native("tour", "--export", "html")));
  await tab.shows(/page 3\//);
});

testAt("a teacher makes a page with a folder of lessons", "", async (tab) => {
  fileWith("我的课/1-五.yaml", LESSON);
  fileWith("我的课/2-alone.yaml", LONE_LESSON);
  fileWith("我的课/five.in", "5\n");
  fileWith("我的课/marks.csv", "private\n");
  await tab.page.click("#open");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.click("text=A folder of lessons")]);
  await picker.setFiles(join(scratch, "我的课"));
  await tab.shows(/我的课[^]*Five of mine/);
  const made = await tab.download("files: 3");
  assert.doesNotMatch(made.text, /marks\.csv/);
  const student = await Tab.open(browser, pathToFileURL(made.path).href);
  await student.shows(/我的课[^]*Five of mine[^]*<\/script><b>Alone/);
  await follow(student, "lesson=tour");
  await student.press("m");
  await student.shows(/Classes[^]*我的课/);
  await follow(student, "class=我的课");
  await student.press("Enter", "PageDown");
  await student.page.waitForURL(/lesson=.*yaml&page=2/);
  await student.page.reload();
  await student.shows(/Five of mine +page 2\/2/);
  await student.close();
});

// Chromium lets no page that was opened from a file read a dropped folder.
testAt("a dropped folder opens on a static host, and from a file the page says what to do", "", async (tab) => {
  const folder = dirname(fileWith("dropped/alone.yaml", LONE_LESSON));
  await tab.drop(folder);
  await tab.says(/Open button/);
  const url = "https://school.example/searchlab.html"; // answered by the test, with the network still off
  await tab.page.route(url, (route) => route.fulfill({ path: PAGE_FILE }));
  await tab.page.goto(url);
  await tab.shows(/Start here/);
  await tab.drop(folder);
  await tab.shows(/dropped[^]*Alone/);
});

testAt("every lesson opens, or says that it needs a compiler", "", async (tab) => {
  for (const { id } of JSON.parse(native("list", "--json")).lessons) {
    await follow(tab, `lesson=${id}`);
    if (await tab.page.isVisible("dialog")) await tab.says(/compiler/);
    else assert.match(await tab.text(), /page 1\//, id);
  }
});

testAt("practice, driving and the lab work", "practice=queens&seed=3", async (tab) => {
  await tab.shows(/0\/10 right.*seed 3/);
  await tab.press("1");
  await tab.shows(/Right\. |You chose/);
  await follow(tab, "drive=queens&seed=3");
  await tab.shows(/You drive/);
  await follow(tab, "open=queens&board=6");
  await tab.shows(/N queens.*step 0/);
  await tab.press("l", "Enter");
  await tab.shows(/Scoreboard[^]*55,987/); // no pruning: 1 + 6 + ... + 6^6 nodes
  await tab.press("Escape", "Escape", "q");
  await tab.shows(/All lessons, by topic/);
});

testAt("the text changes size, and the screen follows the window", "open=queens", async (tab) => {
  const usual = await columnsAndRows(tab);
  await tab.page.click("#larger");
  assert.ok(parseInt(await columnsAndRows(tab)) < parseInt(usual));
  for (let i = 0; i < 12; i++) await tab.press("Control+=");
  assert.match(await columnsAndRows(tab), /^6\dx/);
  await tab.press("Control+0");
  assert.equal(await columnsAndRows(tab), usual);
  await tab.page.setViewportSize({ width: 1920, height: 1080 });
  await tab.shows(/^.{140}/m);
  await tab.page.click("#full-screen");
  await tab.page.waitForFunction(() => document.fullscreenElement);
});

testAt("the page's policy refuses requests and other scripts", "", async (tab) => {
  const refused = await tab.page.evaluate(async () => {
    const script = document.createElement("script");
    script.text = "document.title = 'ran'";
    document.body.append(script);
    return [document.title, await fetch("data:,text").then(() => "fetched", () => "refused")];
  });
  assert.deepEqual(refused, ["searchlab", "refused"]);
  assert.match(readFileSync(PAGE_FILE, "utf8"), /content="default-src 'none';/);
  tab.faults = tab.faults.filter((fault) => !/Content Security Policy/.test(fault));
});

test("on a Chinese tablet, an input method, taps and the buttons work", async () => {
  const tablet = await launch("tablet", { locale: "zh-CN", hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });
  const tab = await Tab.open(tablet);
  await tab.shows(/从这里开始/);
  const protocol = await tablet.newCDPSession(tab.page);
  await protocol.send("Input.imeSetComposition", { text: "huang hou", selectionStart: 9, selectionEnd: 9 });
  assert.doesNotMatch(await tab.text(), /huang/);
  await protocol.send("Input.insertText", { text: "皇后" });
  await tab.shows(/查找: 皇后_/);
  await tab.page.tap("#escape");
  await tab.page.touchscreen.tap(100, 50); // the first row
  await tab.shows(/两分钟上手 +页 1\//);
  /** @type {[string, RegExp][]} */
  const taps = [["next", /页 2\/\d+ +步 1\//], ["step", /步 2\//], ["step-back", /步 1\//], ["back", /页 1\//],
    ["next", /步 1\//], ["play", /步 2\//], ["language", /A two-minute tour/], ["menu", /Resume/]];
  for (const [button, wanted] of taps) {
    await tab.page.tap(`#${button}`);
    await tab.shows(wanted);
  }
  await tab.close();
  await tablet.close();
});

test("the page asks only for messages that exist", () => {
  const messages = readFileSync(join(ROOT, "assets/ui/web.yaml"), "utf8");
  const asked = [...readFileSync(PAGE_FILE, "utf8").matchAll(/\bsay\("([a-z.-]+)"/g)].map((found) => found[1]);
  assert.ok(asked.length > 10);
  for (const key of asked) assert.match(messages, new RegExp(`^ *${key.split(".").pop()}:`, "m"));
});
