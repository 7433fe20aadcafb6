/** Getting the game: the first visit, bad connections, offline and new versions. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assets, FIRST_RELEASE, probedSite, say, shippedSite } from "./host.js";
import { COARSE_PHONE, DESKTOP, eventually, launch, newPlayer, PHONE } from "./visit.js";

const LARGEST_FIRST_DOWNLOAD = 2_500_000; // bytes
const browser = await launch();
const site = probedSite();
after(() => browser.close());

/** @param {import("./visit.js").Tab} tab @returns {Promise<string[]>} */
function keptFiles(tab) {
  return tab.page.evaluate(async () => {
    const cache = await caches.open(`zombie-chef ${location.pathname}`);
    return (await cache.keys()).map(({ url }) => url.slice(location.href.length).split("?")[0]).sort();
  });
}

/** @param {import("./visit.js").Tab} tab @param {import("./host.js").Site} version */
async function awaitKept(tab, version) {
  const wanted = [...version.keys()].filter((name) => !/^(worker|manifest)/.test(name)).sort();
  await eventually("the site to be kept", async () => String(await keptFiles(tab)) === String(wanted));
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a first visit on a ${name} shows progress, and the title within the budget`, async (t) => {
    const { host, tab } = await newPlayer(t, browser, shippedSite(), device);
    let release = () => {};
    const held = new Promise((resolve) => (release = () => resolve(undefined)));
    host.meddle = (file, contents) => (file.includes("first") ? held.then(() => contents) : contents);
    await tab.page.goto(tab.address);
    await eventually("progress", async () => Number(await tab.page.getAttribute("#bar", "aria-valuenow")) > 20);
    await tab.photograph(`${name}-loading`);
    const sizes = host.asked.map((file) => Buffer.byteLength(host.site.get(file) ?? ""));
    assert.ok(sizes.reduce((sum, size) => sum + size) <= LARGEST_FIRST_DOWNLOAD);

    host.meddle = (file, contents) => (file.startsWith("packs/") ? undefined : contents);
    release();
    await tab.page.waitForSelector("#cover[data-state=lifted]", { state: "attached" });
    await tab.page.waitForSelector("#cover", { state: "hidden" });
    await tab.photograph(`${name}-title`);
  });
}

test("it can be installed, and plays offline after one visit", async (t) => {
  const { host, tab, newTab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await tab.load();
  await awaitKept(tab, site);
  const packs = host.asked.filter((file) => file.startsWith("packs/"));
  assert.deepEqual(packs, [...new Set(packs)], "no pack is fetched twice");
  const { installabilityErrors } = await (await tab.devtools).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await tab.page.close();
  host.stop();

  const offline = await newTab();
  await offline.load();
  await offline.choose("title.arcade");
  await offline.awaitScene("play");
  await eventually("the music", () => offline.page.evaluate("probe.engine.page.downloads.coming.size === 0"));
});

test("a download that fails or is cut short is reported, and retried", async (t) => {
  const { host, tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  host.meddle = (file, contents) => (file.includes("first") ? contents?.slice(0, 100_000) : contents);
  await tab.page.goto(tab.address);
  await tab.awaitCover("retrying");
  assert.equal(await tab.page.textContent("#status"), say("page.retrying"));
  await tab.photograph("phone-retrying");

  host.meddle = (file, contents) => (/packs\/(?!cover|glue|engine|first)/.test(file) ? undefined : contents);
  await tab.awaitCover("lifted");
  await tab.see("common.download_failed");
  await tab.choose("title.specials");
  await tab.awaitCover("retrying"); // this screen can't do without its art
  host.meddle = (file, contents) => (/packs\/(?!second)/.test(file) ? undefined : contents);
  await tab.awaitCover("lifted");
  await tab.choose("specials.truck");
  await tab.choose("briefing.begin");
  await tab.awaitScene("play");
  assert.equal(await tab.find(/^surround\/truck/), undefined);

  host.meddle = (_, contents) => contents;
  await tab.see(/^surround\/truck/);
  await eventually("the rest", () => tab.page.evaluate("probe.engine.page.downloads.coming.size === 0"));
});

test("a script that doesn't arrive is reported, in the player's language", async (t) => {
  const { host, tab } = await newPlayer(t, browser, site, { ...DESKTOP, locale: "pt-PT" });
  host.meddle = (file, contents) => (file.endsWith("bridge.js") ? undefined : contents);
  await tab.page.goto(tab.address);
  await tab.awaitCover("stopped");
  assert.equal(await tab.page.textContent("#status"), say("page.not_loaded", "pt-BR"));
  assert.equal(await tab.page.textContent("#reload"), say("page.reload", "pt-BR"));
  await tab.photograph("desktop-not-loaded");
  host.meddle = (_, contents) => contents;
  await tab.page.click("#reload");
  await tab.awaitCover("lifted");
});

test("without JavaScript, the page asks for it in every language", async (t) => {
  const { tab } = await newPlayer(t, browser, site, { ...PHONE, javaScriptEnabled: false });
  await tab.page.goto(tab.address);
  for (const { code } of JSON.parse(String(assets.get("text/languages.json")))) {
    const line = tab.page.locator(`p[lang="${code}"]`);
    assert.equal(await line.textContent(), say("page.no_script", code));
    assert.ok(((await line.boundingBox())?.y ?? -1) >= 0, `${code} is on the screen`);
  }
});

test("the app that is offered for installing is one app, in the game's language", async (t) => {
  const { tab } = await newPlayer(t, browser, site, { ...COARSE_PHONE, locale: "uk" });
  const devtools = await tab.devtools;
  const offered = async () => {
    const { manifest } = await devtools.send("Page.getAppManifest");
    return [manifest.id, manifest.description];
  };
  await tab.load();
  assert.deepEqual(await offered(), [tab.address, say("page.description", "uk")]);
  await tab.choose(say("title.options", "uk"));
  await tab.choose("ui/button_globe");
  await tab.choose("English");
  await tab.see("options.done");
  assert.deepEqual(await offered(), [tab.address, say("page.description")]);
});

test("the title's packs are asked for without waiting for any script", async (t) => {
  const { host, tab } = await newPlayer(t, browser, site, DESKTOP);
  const packs = () => host.asked.flatMap((file) => file.match(/(?<=^packs\/)\w+/) ?? []).sort();
  host.meddle = (file, contents) => (file.endsWith(".js") ? undefined : contents);
  await tab.page.goto(tab.address);
  await eventually("the packs", async () => packs().length >= 4);
  assert.deepEqual(packs(), ["cover", "engine", "first", "glue"]);
});

test("a page that stops half way gives way to the kept one", async (t) => {
  const { host, tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await tab.load();
  await awaitKept(tab, site);
  host.meddle = (_, contents, response) => {
    response.writeHead(200, { "Content-Type": "text/html" }).write(contents?.slice(0, 2000) ?? "");
    return new Promise(() => {});
  };
  await tab.load();
  await tab.see("title.story");
});

test("a new version replaces the old one whole, and keeps the save", async (t) => {
  const { host, tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await tab.load();
  await tab.importSave(`${FIRST_RELEASE}/profiles/mid-story/profile.json`);
  await awaitKept(tab, site);

  const title = String(assets.get("text/en/title.json")).replace('"Story"', '"Saga"');
  const newer = probedSite(new Map(assets).set("text/en/title.json", Buffer.from(title)));
  host.site = newer;
  host.meddle = (file, contents) => (file.includes("first") ? undefined : contents);
  await tab.page.reload();
  await tab.awaitCover("retrying");
  host.meddle = () => undefined;
  await tab.load();
  await tab.see("title.story"); // half of the new one is not used

  host.meddle = (_, contents) => contents;
  host.asked = [];
  await tab.load();
  await tab.see("Saga");
  await awaitKept(tab, newer);
  assert.deepEqual(host.asked.filter((file) => /music|sounds/.test(file)), []);
  host.stop();
  await tab.load();
  await tab.choose("Saga");
  await tab.see("flow.continue");
});

test("the title waits for one language, and any can then be chosen offline", async (t) => {
  const translated = new Map([...assets].filter(([name]) => !/^text\/(de|ru)\//.test(name)))
    .set("text/de/title.json", Buffer.from('{"story": "Saga"}'))
    .set("text/ru/options.json", Buffer.from('{"done": "Всё"}'));
  const version = probedSite(translated);
  const { host, tab } = await newPlayer(t, browser, version, { ...COARSE_PHONE, locale: "de-AT" });
  const languages = () => host.asked.flatMap((file) => file.match(/(?<=^packs\/text-)\w+/) ?? []);
  host.meddle = (file, contents) => (file.includes("second") ? undefined : contents);
  await tab.load();
  await tab.see("Saga");
  assert.equal(await tab.page.getAttribute("html", "lang"), "de");
  assert.deepEqual(languages(), ["de"]);
  host.meddle = (_, contents) => contents;
  await awaitKept(tab, version);
  host.stop();
  await tab.choose("title.options");
  await tab.choose("ui/button_globe");
  await tab.choose("Русский");
  await tab.see("Всё");
  await tab.load();
  await tab.see("title.story");
  assert.equal(await tab.page.getAttribute("html", "lang"), "ru");
});
