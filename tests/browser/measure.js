/** Prints the figures in docs/browser.md. */
import os from "node:os";
import { FIRST_RELEASE, Host, probedSite, shippedSite } from "./host.js";
import { DESKTOP, launch, PHONE, Tab } from "./visit.js";

const LINK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };
const VISITS = 3;
const FRAMES = 120;

/** @param {number[]} values @param {number} share */
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** @param {Host} host @param {import("playwright-core").BrowserContextOptions} device */
async function newTab(host, device) {
  const context = await browser.newContext(device);
  const tab = new Tab(await context.newPage(), host.address, device.hasTouch === true);
  await (await tab.devtools).send("Performance.enable", { timeDomain: "threadTicks" });
  return tab;
}

/** The main thread's processor time so far, in ms, which other programs affect little. @param {Tab} tab */
async function processorTime(tab) {
  const { metrics } = await (await tab.devtools).send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
}

/** @param {Host} host @param {import("playwright-core").BrowserContextOptions} device */
async function visitFirstTime(host, device) {
  const tab = await newTab(host, device);
  await (await tab.devtools).send("Network.enable");
  await (await tab.devtools).send("Network.emulateNetworkConditions", LINK);
  await tab.load();
  const processor = await processorTime(tab);
  const figures = await tab.page.evaluate(() => {
    const title = performance.getEntriesByName("title")[0].startTime;
    const all = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const before = /** @type {PerformanceResourceTiming[]} */ (all).filter((file) => file.responseEnd < title);
    const bytes = before.reduce((sum, file) => sum + file.transferSize, 0);
    return { title, bytes, arrived: Math.max(...before.map((file) => file.responseEnd)) };
  });
  await tab.page.context().close();
  return { ...figures, processor };
}

/** The page's own time for each frame of a replay. @param {Host} host @param {import("playwright-core").BrowserContextOptions} device */
async function timeFrames(host, device) {
  const tab = await newTab(host, device);
  await tab.load();
  await tab.choose("title.files");
  await tab.chooseFile("files.do_open", `${FIRST_RELEASE}/replays/arcade-expert-seed-1.json`);
  await tab.awaitScene("viewer");
  const before = await processorTime(tab);
  /** @type {number[]} */
  const times = await tab.page.evaluate((count) => new Promise((done) => {
    const request = requestAnimationFrame;
    const costs = /** @type {number[]} */ ([]);
    window.requestAnimationFrame = (frame) => request((now) => {
      const began = performance.now();
      frame(now);
      if (costs.push(performance.now() - began) === count) {
        done(costs);
      }
    });
  }), FRAMES);
  if ((await tab.find("ui/button_play")) !== undefined) {
    console.log("  the computer stalled and the replay paused, so the frame times mean nothing");
  }
  const processor = ((await processorTime(tab)) - before) / FRAMES;
  await tab.page.context().close();
  return { times, processor };
}

const browser = await launch();
const [shipped, probed] = [await Host.start(shippedSite()), await Host.start(probedSite())];
console.log(`Chromium ${browser.version()}, ${os.cpus().length} x ${os.cpus()[0].model}, load ${os.loadavg()[0]}`);
for (const [name, contents] of shipped.site) {
  console.log(String(Buffer.byteLength(contents)).padStart(9), name);
}
for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const visits = [];
  while (visits.length < VISITS) {
    visits.push(await visitFirstTime(shipped, device));
  }
  console.log(`${name}: ${visits[0].bytes} bytes before the title`);
  console.log(`  all there after (ms): ${visits.map(({ arrived }) => Math.round(arrived)).join(" ")}`);
  console.log(`  title after (ms): ${visits.map(({ title }) => Math.round(title)).join(" ")}`);
  console.log(`  processor time by then (ms): ${visits.map(({ processor }) => Math.round(processor)).join(" ")}`);
  const { times, processor } = await timeFrames(probed, device);
  console.log(`  a frame's processor time (ms): mean ${processor.toFixed(1)}`);
  console.log(`  a frame (ms): median ${quantile(times, 0.5).toFixed(1)}, 95% ${quantile(times, 0.95).toFixed(1)}`);
}
console.log(`load ${os.loadavg()[0]}`);
await browser.close();
shipped.stop();
probed.stop();
