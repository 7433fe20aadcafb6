/** Plays the site in Chromium as a player would, aiming at what is on the screen. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { BUILD, Host, say } from "./host.js";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */
/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Screen from probe.c
 * @property {string} scene
 * @property {boolean} ready for a press
 * @property {string | null} fault
 * @property {{name: string, at: Point}[]} shown
 * @property {{tick: number, swap: [Point, Point] | null} | null} game
 */

/** In milliseconds, and only so that a test which is stuck ends. */
const PATIENCE = Number(process.env.ZC_PATIENCE ?? 90) * 1000;

export const DESKTOP = { viewport: { width: 1024, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
/** For long tests: with no GPU, a ninth of the pixels are drawn much sooner. */
export const COARSE_PHONE = { ...PHONE, deviceScaleFactor: 1 };

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--autoplay-policy=document-user-activation-required",
      "--enable-unsafe-swiftshader",
    ],
  });
}

/** @template T @param {string} what @param {() => Promise<T>} look @returns {Promise<NonNullable<T>>} */
export async function eventually(what, look) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  assert.fail(`gave up waiting for ${what}`);
}

/**
 * A new player, with a host of his own. Both go when the test ends, which fails if a script threw
 * or anything was asked of another place.
 * @param {import("node:test").TestContext} test @param {Browser} browser
 * @param {import("./host.js").Site} site @param {BrowserContextOptions} device
 */
export async function newPlayer(test, browser, site, device) {
  const host = await Host.start(site);
  const context = await browser.newContext(device);
  /** @type {string[]} */
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (!request.url().startsWith(host.address) && !request.url().startsWith("blob:")) {
      faults.push(`asked for ${request.url()}`);
    }
  });
  test.after(async () => {
    await context.pages().at(-1)?.screenshot({ path: `${BUILD}/shots/endings/${test.name}.png` });
    await context.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  const newTab = async () => new Tab(await context.newPage(), host.address, device.hasTouch === true);
  return { host, context, newTab, tab: await newTab() };
}

export class Tab {
  /** @param {Page} page @param {string} address @param {boolean} byTouch */
  constructor(page, address, byTouch) {
    this.page = page;
    this.address = address;
    this.byTouch = byTouch;
    this.devtools = page.context().newCDPSession(page);
  }

  async load() {
    await this.page.goto(this.address);
    await this.awaitCover("lifted");
  }

  /** @param {string} state */
  async awaitCover(state) {
    await this.page.waitForSelector(`#cover[data-state=${state}]`, { state: "attached" });
  }

  /** @returns {Promise<Screen>} */
  async screen() {
    const text = "probe.engine.UTF8ToString(probe.engine._probe_screen(probe.app))";
    const screen = JSON.parse(await this.page.evaluate(text));
    assert.equal(screen.fault, null);
    return screen;
  }

  /** @param {string} scene */
  awaitScene(scene) {
    return eventually(`the ${scene} screen`, async () => {
      const screen = await this.screen();
      return screen.scene === scene && screen.ready ? screen : undefined;
    });
  }

  /** @param {string | RegExp} what a text's key, or words or art as they are */
  async find(what) {
    const { shown } = await this.screen();
    const words = typeof what === "string" ? say(what) : "";
    return shown.findLast(({ name }) => (typeof what === "string" ? name === words : what.test(name)));
  }

  /** @param {string | RegExp} what */
  see(what) {
    return eventually(String(what), () => this.find(what));
  }

  /** @param {string | RegExp} what */
  async seeNoMore(what) {
    await eventually(`${what} to go`, async () => (await this.find(what)) === undefined);
  }

  /** @param {Point} at on the canvas */
  async press(at) {
    const corner = await this.page.evaluate("canvas.getBoundingClientRect().toJSON()");
    const [x, y] = [corner.x + at.x, corner.y + at.y];
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Presses something once it has come to rest. @param {string | RegExp} what */
  async choose(what) {
    let before = "";
    const { at } = await eventually(`${what} to be ready`, async () => {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
      const found = (await this.screen()).ready ? await this.find(what) : undefined;
      const still = JSON.stringify(found) === before;
      before = JSON.stringify(found);
      return still ? found : undefined;
    });
    await this.press(at);
  }

  /** @param {string} button @param {string} file */
  async chooseFile(button, file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(button)]);
    await picker.setFiles(file);
  }

  /** @param {string} button @returns {Promise<string>} the path of the file */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.choose(button)]);
    const path = `${BUILD}/downloads/${file.suggestedFilename()}`;
    await file.saveAs(path);
    return path;
  }

  /** From the title, and back to it. @param {string} file */
  async importSave(file) {
    await this.choose("title.files");
    await this.chooseFile("files.do_import", file);
    await this.choose("files.replace");
    await this.see("files.imported");
    await this.choose("common.ok");
  }

  /** Makes the swap that a hint would show, by two presses. */
  async cook() {
    const { scene, game } = await this.screen();
    if (scene === "pause") {
      await this.choose("pause.resume"); // the game pauses itself if the computer stalls
    } else if (scene === "play" && game?.swap) {
      await this.press(game.swap[0]);
      await this.press(game.swap[1]);
    }
  }

  /** The profile as the browser has stored it. @returns {Promise<any>} */
  storedProfile(name = "profile.json") {
    return this.page.evaluate(async (file) => {
      /** @param {IDBRequest} request @returns {Promise<any>} */
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("zombie-chef"));
      const bytes = await result(database.transaction("files").objectStore("files").get(`/saves/${file}`));
      database.close();
      return bytes && JSON.parse(new TextDecoder().decode(bytes));
    }, name);
  }

  /** Leaves build-web/shots/NAME.png. @param {string} name */
  async photograph(name) {
    await this.page.screenshot({ path: `${BUILD}/shots/${name}.png` });
  }
}
