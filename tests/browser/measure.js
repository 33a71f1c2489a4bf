// Measures the built site for docs/performance.md. Run `scripts/test-web` first, and then:
// CHROMIUM=$(command -v chromium) node tests/browser/measure.js

import { DOORSTEP, PHONE, Site, Tab, launchBrowser } from "./harness.js";

const RUN_COUNT = 5;

/** Returns the seconds from opening a link until a swipe has been made and stored. */
async function timeFirstMove(tab, site) {
  await tab.page.goto("about:blank");
  const start = performance.now();
  await tab.page.goto(`${site.address}#${DOORSTEP}`);
  await tab.page.locator("#status").waitFor({ state: "hidden" });
  await tab.touch([60, 150], [130, 150]);
  await tab.waitForProgress(/Attempt/);
  const seconds = (performance.now() - start) / 1000;
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => localStorage.clear()));
  return seconds;
}

async function printMedian(name, { megabits, isSecondVisit }) {
  const times = [];
  for (let run = 0; run < RUN_COUNT; run += 1) {
    const tab = await Tab.inNewProfile(browser, PHONE);
    if (megabits) {
      const session = await tab.profile.newCDPSession(tab.page);
      const speed = (megabits * 1e6) / 8;
      const conditions = { offline: false, latency: 50, downloadThroughput: speed, uploadThroughput: speed };
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", conditions);
    }
    if (isSecondVisit) await timeFirstMove(tab, site);
    times.push(await timeFirstMove(tab, site));
    await tab.profile.close();
  }
  console.log(`${name}: ${times.sort((a, b) => a - b)[(RUN_COUNT - 1) / 2].toFixed(1)} s`);
}

const [browser, site] = [await launchBrowser(), await new Site().start()];
console.log(`The whole site, compressed: ${(site.compressedBytes() / 1e6).toFixed(2)} MB`);
await printMedian("First visit, from localhost", {});
await printMedian("First visit, at 20 Mbit/s", { megabits: 20 });
await printMedian("Second visit", { isSecondVisit: true });
site.stop();
await browser.close();
