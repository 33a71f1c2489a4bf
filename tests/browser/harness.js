// Serves the built site, and drives the game in a real browser as a player does.
//
// The game is one canvas, so a test cannot read its labels. It reads the page's title, the clipboard, the files
// in the browser's storage and the colours on the screen.

import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync, inflateRawSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DESKTOP = { name: "desktop", viewport: { width: 1280, height: 720 } };
export const PHONE = { name: "phone", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A level of 3 by 4 cells, which a slide to the right and a slide down win at par. */
export const DOORSTEP = "castle1-ontgmydbaaasmbtgay6raucwazjs56pzixcslkif77776byaverkrjy0";

/** The site is served from a folder, because it has to work in any. */
const FOLDER = "/games/castle/";
const CONTENT_TYPES = { ".html": "text/html", ".js": "text/javascript" };
/** How long a test waits for something before it fails. Without a graphics card, a frame can take seconds. */
const TIMEOUT_MS = 60_000;
/** The colour of stars, and of the most important button. */
const ACCENT = [0xf4, 0xb9, 0x42];

/** A plain host for a copy of the site, which a test may change. It sends no special headers. */
export class Site {
  files = mkdtempSync(join(tmpdir(), "castle-site-"));

  async start() {
    cpSync(join(ROOT, "dist/web"), this.files, { recursive: true });
    this.server = createServer((request, response) => {
      const name = request.url.slice(FOLDER.length) || "index.html";
      try {
        const contents = readFileSync(join(this.files, name));
        response.writeHead(200, { "Content-Type": CONTENT_TYPES[extname(name)] ?? "application/octet-stream" });
        response.end(contents);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise((listening) => this.server.listen(0, "127.0.0.1", listening));
    this.address = `http://localhost:${this.server.address().port}${FOLDER}`;
    return this;
  }

  /** Returns the size of all files together, if each is compressed with gzip. */
  compressedBytes() {
    const names = readdirSync(this.files, { recursive: true }).filter((name) => name.includes("."));
    return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(this.files, name))).length, 0);
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
    rmSync(this.files, { recursive: true, force: true });
  }
}

export function launchBrowser(...moreArguments) {
  const args = ["--enable-unsafe-swiftshader", "--disable-background-networking", ...moreArguments];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

/** Waits until `check` returns something true, and returns that. */
export async function until(description, check) {
  for (const start = Date.now(); Date.now() - start < TIMEOUT_MS; await sleep(100)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`this never happened: ${description}`);
}

/** One tab with the game. */
export class Tab {
  /** The errors of the page, and its requests to other hosts. */
  problems = [];
  /** How many web workers have been started, and how many of them have ended. */
  workerCount = 0;
  endedWorkerCount = 0;

  /** Opens a tab in a new profile, which has nothing stored. */
  static async inNewProfile(browser, device) {
    const profile = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    return Tab.inProfile(profile, device);
  }

  static async inProfile(profile, device) {
    const tab = Object.assign(new Tab(), { profile, device, page: await profile.newPage() });
    tab.page.setDefaultTimeout(TIMEOUT_MS);
    tab.page.on("pageerror", (error) => tab.problems.push(error.message));
    tab.page.on("request", (request) => {
      if (!request.url().includes("//localhost:")) tab.problems.push(request.url());
    });
    tab.page.on("worker", (worker) => {
      tab.workerCount += 1;
      worker.on("close", () => (tab.endedWorkerCount += 1));
    });
    await tab.page.addInitScript(countFrames);
    return tab;
  }

  async open(address) {
    await this.page.goto(address);
    await this.waitUntilShown();
  }

  async reload() {
    await this.page.reload();
    await this.waitUntilShown();
  }

  async waitUntilShown() {
    await this.page.locator("#status").waitFor({ state: "hidden" });
    await this.settle();
  }

  /** Waits until the game has had time to act on the last input, and to draw the result. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 8; frame += 1) await new Promise(requestAnimationFrame);
    });
  }

  waitForTitle(start) {
    return until(`the title begins with ${start}`, async () => (await this.page.title()).startsWith(start));
  }

  /** Presses keys, whose names are separated by spaces. */
  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key, { delay: 50 });
      await this.settle();
    }
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.settle();
    await this.page.mouse.click(x, y, { delay: 100 });
    await this.settle();
  }

  /** Puts a finger on the first point, moves it through the others, and lifts it. */
  async touch(...points) {
    const session = await this.profile.newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      await sleep(40);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  setClipboard(text) {
    return this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** Returns the text of all stored files whose path in the data folder matches `pattern`. */
  async stored(pattern) {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    const files = entries.filter(([path, entry]) => pattern.test(path) && entry !== "1 folder");
    return files.map(([, entry]) => inflateRawSync(Buffer.from(entry.split(" ")[3], "base64"))).join("\n");
  }

  /** Waits until the stored progress matches `pattern`. */
  waitForProgress(pattern) {
    const matches = async () => pattern.test(await this.stored(/progress\.ron|journal\.log/));
    return until(`the progress has ${pattern}`, matches);
  }

  /** Counts the pixels that have the colour of stars. */
  async countStarPixels() {
    const png = [...(await this.page.screenshot())];
    return this.page.evaluate(countPixels, { png, colour: ACCENT });
  }

  /** Returns how many times the game has drawn to its canvas. */
  drawCount() {
    return this.page.evaluate(() => globalThis.drawCount);
  }
}

function countFrames() {
  globalThis.drawCount = 0;
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...parameters) {
    globalThis.drawCount += 1;
    return drawArrays.apply(this, parameters);
  };
}

async function countPixels({ png, colour }) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
  let count = 0;
  for (let start = 0; start < data.length; start += 4) {
    if (colour.every((part, index) => Math.abs(part - data[start + index]) < 6)) count += 1;
  }
  return count;
}
