// Tests of the game in a real browser. `scripts/test-web` builds the site and runs them.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, DOORSTEP, PHONE, ROOT, Site, Tab, launchBrowser, until } from "./harness.js";

const WIN = /score: 2/;
/** The hardest published board if it is at hand, and otherwise a large one of the campaign. */
const LARGE_LEVEL = process.env.CASTLE_CASES
  ? join(process.env.CASTLE_CASES, "robots/hardest.ron")
  : join(ROOT, "levels/13-great-ice/09-sixteen-by-sixteen.ron");
/** Where things are on the phone's screen. */
const AT = { hint: [300, 610], library: [60, 598], more: [330, 28], reply: [300, 140] };

let [browser, site, tabs] = [null, null, []];

before(async () => ([browser, site] = [await launchBrowser(), await new Site().start()]));
after(() => (site.stop(), browser.close()));
afterEach(async () => {
  const ended = tabs.splice(0);
  await Promise.all(ended.map((tab) => tab.profile.close()));
  assert.deepEqual(ended.flatMap((tab) => tab.problems), []);
});

/** Opens `address` in a new profile. `prepare` runs in the page before the game does. */
async function open(device, address, prepare = () => {}) {
  const tab = await Tab.inNewProfile(browser, device);
  tabs.push(tab);
  await tab.page.addInitScript(prepare);
  await tab.open(address);
  return tab;
}

async function winDoorstep(tab) {
  if (tab.device === DESKTOP) return tab.press("Shift+ArrowRight Shift+ArrowDown");
  await tab.touch([60, 150], [90, 152], [130, 150]);
  await tab.touch([300, 310]);
}

async function goBack(tab) {
  await tab.settle();
  await tab.page.evaluate(() => history.back());
  await tab.waitForTitle("Castle on the Grid");
  await tab.settle();
}

/** Opens the library from the title screen, and waits for the pack that has the received levels. */
async function openLibrary(tab) {
  await (tab.device === DESKTOP ? tab.press("b") : tab.touch(AT.library));
  await tab.waitForTitle("Shared levels");
  await tab.settle();
}

/** Opens a file by dropping it on the page. */
function drop(tab, name, text) {
  const send = ([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  return tab.page.evaluate(send, [name, text]);
}

for (const device of [DESKTOP, PHONE]) {
  test(`${device.name}: a link opens its level, and the stars are there after a reload`, async () => {
    const tab = await open(device, `${site.address}#${DOORSTEP}`);
    assert.equal(await tab.page.title(), "Doorstep · Castle on the Grid");
    await goBack(tab);
    assert.equal(tab.page.url(), site.address);
    await openLibrary(tab);
    await sleep(2000);
    const withoutStars = await tab.countStarPixels();

    await tab.page.evaluate((code) => (location.hash = code), DOORSTEP);
    await tab.waitForTitle("Doorstep");
    await tab.settle();
    await winDoorstep(tab);
    await tab.waitForProgress(WIN);
    await tab.reload();
    await tab.waitForTitle("Doorstep");
    await goBack(tab);
    await openLibrary(tab);
    await until("the card has stars", async () => (await tab.countStarPixels()) > withoutStars + 150);
  });

  test(`${device.name}: hints on a large board come from a worker`, async () => {
    const tab = await open(device, site.address);
    await drop(tab, "large.ron", readFileSync(LARGE_LEVEL, "utf8"));
    await until("the level opens", async () => (await tab.page.title()).includes("·"));
    // The last hint shows the whole route, and the game stores that it has been seen.
    await until("the route is shown", async () => {
      await (device === DESKTOP ? tab.press("h") : tab.touch(AT.hint));
      return /SawRoute/.test(await tab.stored(/journal/));
    });
    assert.ok(tab.workerCount > 0);
  });

  test(`${device.name}: after the first visit the game starts without a network`, async () => {
    const host = await new Site().start();
    const tab = await open(device, host.address);
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    host.stop();
    await tab.page.goto("about:blank");
    await tab.open(`${host.address}#${DOORSTEP}`);
    await winDoorstep(tab);
    await tab.waitForProgress(WIN);
  });
}

test("a level from the editor is kept, and its link opens in a fresh profile of each kind", async () => {
  const designer = await open(DESKTOP, site.address);
  await designer.press("e");
  await designer.setClipboard("S...\n.##.\n...G");
  await designer.press("Control+v Enter F2 K e e p Enter Control+s F6");
  const link = await designer.clipboard();
  assert.ok(link.startsWith(`${site.address}#castle`), link);
  assert.match(await designer.stored(/levels\/keep\.ron/), /name: "Keep"/);
  await designer.page.close();
  for (const device of [DESKTOP, PHONE]) {
    const friend = await open(device, link);
    assert.equal(await friend.page.title(), "Keep · Castle on the Grid");
    await winDoorstep(friend);
    await friend.waitForProgress(WIN);
    await friend.page.close();
  }
});

test("Back works during a long search, and that search's worker ends", async () => {
  const tab = await open(PHONE, site.address);
  const rows = Array.from({ length: 32 }, () => `"${"_".repeat(32)}"`);
  const figures = "start: (0, 0), goal: (16, 15), companions: [(0, 31), (31, 0), (31, 31), (0, 1)]";
  const level = `(version: 2, name: "Open", ${figures}, map: [${rows}])`;
  await drop(tab, "open.ron", level);
  await tab.waitForTitle("Open");
  await tab.settle();
  const endedBefore = tab.endedWorkerCount;
  // A level from a file leads back to the library.
  await tab.page.evaluate(() => history.back());
  await until("the level is left", async () => !(await tab.page.title()).startsWith("Open"));
  await until("a worker ends", () => tab.endedWorkerCount > endedBefore);
});

test("two tabs both keep their wins, and an exported file takes them to another profile", async () => {
  const first = await open(DESKTOP, `${site.address}#${DOORSTEP}`);
  const second = await Tab.inProfile(first.profile, DESKTOP);
  await second.open(site.address);
  await drop(second, "short.txt", "S..G");
  await second.waitForTitle("short");
  await second.press("Shift+ArrowRight");
  await second.waitForProgress(/score: 1/);
  await second.page.close();
  await winDoorstep(first);
  await first.waitForProgress(WIN);

  await first.open(site.address);
  await first.press("F10");
  await first.click(790, 185);
  const download = first.page.waitForEvent("download");
  await first.click(520, 290);
  const file = await (await download).path();
  await first.page.close();

  const other = await open(DESKTOP, site.address);
  const picker = other.page.waitForEvent("filechooser");
  await other.press("F10");
  await other.click(790, 185);
  await other.click(760, 290);
  await (await picker).setFiles(file);
  await other.waitForProgress(/score: 1/);
  await other.waitForProgress(WIN);
});

test("unsaved work in the editor is offered after its tab has been closed", async () => {
  const first = await open(DESKTOP, site.address);
  await first.press("e F2 K e e p Enter");
  await until("there is a draft", async () => /Keep/.test(await first.stored(/draft-1/)));
  await first.page.close();
  const second = await Tab.inProfile(first.profile, DESKTOP);
  await second.open(site.address);
  await second.press("Enter Control+s");
  await until("the level is saved", async () => /Keep/.test(await second.stored(/levels\/keep\.ron/)));
});

test("the on-screen keyboard types into the game", async () => {
  const tab = await open(PHONE, `${site.address}#${DOORSTEP}`);
  await goBack(tab);
  await openLibrary(tab);
  await until("the field has the focus", async () => {
    await tab.touch(AT.reply);
    return tab.page.evaluate(() => document.activeElement.id === "typing");
  });
  await tab.page.keyboard.insertText("Zoëx");
  await tab.press("Backspace Enter");
  await until("the name is stored", async () => /name: "Zoë"/.test(await tab.stored(/settings\.ron/)));
  assert.match(await tab.clipboard(), /#castle-reply/);
});

const STORAGE_FAILURES = {
  forbidden: () => Object.defineProperty(window, "localStorage", { get: () => null.storage }),
  full: () => (Storage.prototype.setItem = () => null.room),
};

for (const [kind, breakStorage] of Object.entries(STORAGE_FAILURES)) {
  test(`if the storage is ${kind}, the player is told once and plays on`, async () => {
    const tab = await open(DESKTOP, `${site.address}#${DOORSTEP}`, breakStorage);
    // The history has one entry for the level, and one for an open dialog.
    const backSteps = () => tab.page.evaluate(() => history.state);
    await until("there is a message", async () => (await backSteps()) === 2);
    await tab.press("Enter");
    await winDoorstep(tab);
    await tab.press("Control+m F6");
    assert.equal(await backSteps(), 1);
    assert.ok((await tab.clipboard()).length > site.address.length + DOORSTEP.length + 1, "it has no route");
  });
}

test("with two pixels to a point, the picture is sharp and taps land where they are made", async () => {
  const tab = await open({ ...PHONE, deviceScaleFactor: 2 }, `${site.address}#${DOORSTEP}`);
  assert.equal(await tab.page.locator("#game").getAttribute("width"), "720");
  await winDoorstep(tab);
  await tab.waitForProgress(WIN);
});

test("a damaged link gets a message, and does not come back", async () => {
  const tab = await open(DESKTOP, `${site.address}#${DOORSTEP.slice(0, 30)}`);
  await until("there is a message", async () => (await tab.page.evaluate(() => history.state)) === 1);
  await tab.press("Enter v");
  assert.equal(tab.page.url(), site.address);
  await tab.press("Enter");
  await tab.waitForTitle("The Castle");
});

test("Paste in the browser's menu works as the key does", async () => {
  const tab = await open(DESKTOP, site.address);
  await tab.page.evaluate((code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", code);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, DOORSTEP);
  await tab.waitForTitle("Doorstep");
  await winDoorstep(tab);
  await tab.waitForProgress(WIN);
});

test("a board that is left alone stops drawing", async () => {
  const tab = await open(PHONE, `${site.address}#${DOORSTEP}`);
  const count = await until("the drawing stops", async () => {
    const before = await tab.drawCount();
    await sleep(5000);
    return (await tab.drawCount()) === before && before;
  });
  await tab.touch(AT.more);
  assert.ok((await tab.drawCount()) > count);
});

test("a new release replaces the cached one", async () => {
  const host = await new Site().start();
  const tab = await open(PHONE, host.address);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const oldRelease = readdirSync(host.files).find((name) => name.startsWith("game-"));
  renameSync(join(host.files, oldRelease), join(host.files, "game-new"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(host.files, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(oldRelease, "game-new"));
  }
  const script = () => tab.page.locator("script").getAttribute("src");
  await tab.reload();
  assert.equal(await script(), "game-new/start.js");
  await until("the new release is in charge", () =>
    tab.page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.getRegistration();
      return !installing && !waiting && (await caches.keys()).some((name) => name.endsWith("game-new"));
    }),
  );
  host.stop();
  await tab.reload();
  assert.equal(await script(), "game-new/start.js");
});

test("a browser without WebGL2 gets a clear message", async () => {
  const plainBrowser = await launchBrowser("--disable-webgl2");
  try {
    const tab = await Tab.inNewProfile(plainBrowser, PHONE);
    await tab.page.goto(site.address);
    await tab.page.getByText("This game needs WebGL2").waitFor();
  } finally {
    await plainBrowser.close();
  }
});

test("the whole site is at most 10 MB when it is compressed", () => {
  assert.ok(site.compressedBytes() <= 10_000_000);
});
