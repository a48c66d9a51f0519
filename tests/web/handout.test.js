// How a handout looks on a phone and on paper. It needs only the native program and Chromium.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { closeBrowsers, launch, native, scratch, Tab } from "./browser.js";

const PHONE = { width: 360, height: 740 };
const SHEET_HEIGHT = 1000; // about what A4 has between its margins, in pixels

/** @type {import("playwright-core").BrowserContext} */
let browser;
before(async () => {
  browser = await launch("phone", { viewport: PHONE, isMobile: true, colorScheme: "dark" });
});
after(closeBrowsers);

/**
 * @param {string} name
 * @param {string[]} words
 */
async function openHandout(name, ...words) {
  const path = join(scratch, `${name}.html`);
  writeFileSync(path, native(...words, "--export", "html", "--theme", "dark"));
  const tab = new Tab(await browser.newPage());
  await tab.page.goto(pathToFileURL(path).href);
  return tab;
}

/**
 * The smallest font of these elements, in pixels as drawn.
 * @param {Tab} tab
 * @param {string} selector
 */
async function smallestFont(tab, selector) {
  const sizes = await tab.page.locator(selector).evaluateAll((all) =>
    all.map((each) => parseFloat(getComputedStyle(each).fontSize) * (each instanceof SVGTextElement ? (each.getScreenCTM()?.a ?? 0) : 1)),
  );
  assert.ok(sizes.length, `There is no ${selector}.`);
  return Math.min(...sizes);
}

/** @param {Tab} tab */
const colours = (tab) =>
  tab.page.evaluate(() => [getComputedStyle(document.body).color, getComputedStyle(document.documentElement).backgroundColor]);
const DARK_ON_WHITE = ["rgb(17, 17, 17)", "rgb(255, 255, 255)"];

for (const language of ["en", "zh"])
  test(`a class reads well on a phone and on paper (${language})`, async () => {
    const tab = await openHandout(language, "class-1", "--lang", language);
    const { page } = tab;
    assert.equal(await page.locator("article").count(), 3);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    assert.ok((await smallestFont(tab, "article p")) >= 16);
    assert.ok((await smallestFont(tab, "figcaption, pre, td")) >= 12);
    assert.ok((await smallestFont(tab, "article svg text")) >= 10);
    const scrolling = await page.locator("figure > div").evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length);
    assert.equal(scrolling, 0);
    assert.deepEqual(await colours(tab), DARK_ON_WHITE);

    assert.equal(await page.locator("strong:visible").count(), 0);
    await page.locator("summary").first().click();
    assert.equal(await page.locator("strong:visible").count(), 1);

    const file = page.url();
    await page.goto(`${file}#sticks-page-4`);
    assert.ok(Math.abs((await page.locator("#sticks-page-4").boundingBox())?.y ?? Infinity) < 2);
    await page.goto(`${file}#17`); // it was once a frame's number
    assert.ok(await page.locator("h1").isVisible());

    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await colours(tab), DARK_ON_WHITE);
    assert.equal(await page.locator(".question strong:visible").count(), 0);
    assert.equal(await page.locator(".answers strong:visible").count(), await page.locator(".question").count());
    const cuttable = await page
      .locator("figure")
      .evaluateAll((all, most) => all.filter((each) => getComputedStyle(each).breakInside !== "avoid" || each.clientHeight > most).length, SHEET_HEIGHT / 2);
    assert.equal(cuttable, 0);
    await tab.close();
  });

test("a worksheet's answers start a sheet of their own", async () => {
  const tab = await openHandout("worksheet", "practice", "sticks", "--seed", "7");
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  const sheets = async () => (await tab.page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
  /** @param {string} selector */
  const hide = (selector) => tab.page.addStyleTag({ content: `${selector} { display: none !important; }` });
  await hide(".question ~ .question"); // one question and all the answers would fit on one sheet
  assert.equal(await sheets(), 2);
  await hide(".answers");
  assert.equal(await sheets(), 1);
  await tab.close();
});
