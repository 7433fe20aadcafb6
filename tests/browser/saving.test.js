/** Saves, and files going in and out. */
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { BUILD, FIRST_RELEASE, probedSite, ROOT } from "./host.js";
import { COARSE_PHONE, DESKTOP, eventually, launch, newPlayer } from "./visit.js";

const MID_STORY = `${FIRST_RELEASE}/profiles/mid-story/profile.json`;
const FINISHED = `${FIRST_RELEASE}/profiles/finished/profile.json`;
const REFUSAL = `indexedDB.open = () => { throw new DOMException("Denied", "SecurityError"); }`;
const browser = await launch();
const site = probedSite();
after(() => browser.close());

/** @param {string} file */
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

/** @param {import("./visit.js").Tab} tab */
async function beginStory(tab) {
  await tab.choose("title.story");
  await tab.choose("common.easy");
}

test("a hidden tab pauses and saves, and a closed one is continued", async (t) => {
  const { tab, newTab } = await newPlayer(t, browser, site, DESKTOP);
  await tab.load();
  await tab.choose("title.arcade");
  await eventually("play", async () => ((await tab.screen()).game?.tick ?? 0) > 30);
  // A headless tab is never hidden, so this does what the browser would: no more frames come.
  await tab.page.evaluate(`requestAnimationFrame = () => {};
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));`);
  const hidden = await tab.screen();
  assert.equal(hidden.scene, "pause");
  assert.equal((await tab.storedProfile()).suspended.arcade.replay.ticks, hidden.game?.tick);
  await tab.page.close();

  const next = await newTab();
  await next.load();
  await next.choose("title.arcade");
  await next.choose("flow.continue");
  assert.equal((await next.awaitScene("pause")).game?.tick, hidden.game?.tick);
});

for (const [name, script] of Object.entries({ with: "", without: "delete Navigator.prototype.locks" })) {
  test(`a second tab waits, and then takes over, ${name} the browser's locks`, async (t) => {
    const { context, tab, newTab } = await newPlayer(t, browser, site, COARSE_PHONE);
    await context.addInitScript(`${script};`);
    await tab.load();
    await tab.choose("title.files"); // a screen that stays still
    const second = await newTab();
    await second.load();
    await second.see("saves.in_use_note");
    await second.photograph("phone-second-tab");
    await tab.choose("options.done");
    await tab.importSave(MID_STORY);
    await tab.page.close();
    await second.seeNoMore("saves.in_use");
    await second.choose("title.story");
    await second.see("flow.continue");
  });
}

test("refused storage is reported, and what was played is kept once it is allowed", async (t) => {
  const { tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await tab.page.addInitScript(REFUSAL);
  await tab.load();
  await tab.see("saves.unusable_note");
  await tab.photograph("phone-refused");
  await tab.choose("saves.play_anyway");
  await tab.see("saves.mark");
  await beginStory(tab);
  await tab.page.evaluate("delete indexedDB.open");
  await tab.see("saves.recovered");
  assert.equal((await tab.storedProfile()).story.difficulty, "easy");
});

test("full storage is reported, and nothing is lost once there is room", async (t) => {
  const { tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  const devtools = await tab.devtools;
  const { origin } = new URL(tab.address);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 20_000 });
  await tab.load();
  await beginStory(tab);
  await tab.see("saves.mark");
  await tab.photograph("phone-full");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.seeNoMore("saves.mark");
  assert.equal((await tab.storedProfile()).story.difficulty, "easy");
});

test("sound that is kept for offline makes way for a save", async (t) => {
  const { tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  const used = async () => Number(await tab.page.evaluate("navigator.storage.estimate().then(({ usage }) => usage)"));
  // Chromium remembers for a while how much room a database has, so there is none until it is short.
  await tab.page.addInitScript(REFUSAL);
  await tab.load();
  await eventually("every pack", () => tab.page.evaluate("probe.engine.page.downloads.coming.size === 0"));
  await tab.page.evaluate("probe.engine.page.downloads.keeping");
  const quotaSize = (await used()) - 1_000_000;
  await (await tab.devtools).send("Storage.overrideQuotaForOrigin", { origin: new URL(tab.address).origin, quotaSize });
  await tab.choose("saves.play_anyway");
  await beginStory(tab);
  await tab.page.evaluate("delete indexedDB.open");
  await eventually("room", async () => (await used()) < quotaSize);
  await eventually("the save", async () => (await tab.storedProfile())?.story?.difficulty === "easy");
});

test("an import of a damaged or newer save changes nothing", async (t) => {
  const { tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await tab.load();
  await tab.importSave(MID_STORY);
  const mine = await tab.storedProfile();
  await tab.choose("title.files");
  const cutShort = fs.readFileSync(FINISHED, "utf8").slice(0, 2000);
  for (const text of [cutShort, JSON.stringify({ ...mine, version: mine.version + 1 })]) {
    fs.writeFileSync(`${BUILD}/refused.json`, text);
    await tab.chooseFile("files.do_import", `${BUILD}/refused.json`);
    await tab.see(/^Can't/);
    await tab.choose("common.ok");
  }
  assert.deepEqual(await tab.storedProfile(), mine);
});

test("an import asks, and keeps the save that it replaces; an export comes back the same", async (t) => {
  const { tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await tab.load();
  await tab.importSave(MID_STORY);
  const first = await tab.storedProfile();
  await tab.choose("title.files");
  const exported = await tab.download("files.do_export");
  assert.deepEqual(readJson(exported), first);
  await tab.chooseFile("files.do_import", FINISHED);
  await tab.see("files.ask");
  await tab.photograph("phone-import");
  await tab.choose("files.keep_mine");
  await tab.choose("options.done");
  assert.deepEqual(await tab.storedProfile(), first);

  await tab.importSave(FINISHED);
  assert.notDeepEqual(await tab.storedProfile(), first);
  await tab.load();
  await tab.choose("title.files");
  assert.deepEqual(readJson(await tab.download("files.download")), first);
  await tab.photograph("phone-files");
  await tab.choose("options.done");
  await tab.importSave(exported);
  assert.deepEqual(await tab.storedProfile(), first);
});

test("replays and puzzles open from a file, a replay downloads, and the licences show", async (t) => {
  const { context, tab } = await newPlayer(t, browser, site, DESKTOP);
  const replay = `${FIRST_RELEASE}/replays/truck-won.json`;
  await tab.load();
  await tab.choose("title.files");
  const [licences] = await Promise.all([context.waitForEvent("page"), tab.choose("files.licences")]);
  assert.match((await licences.textContent("body")) ?? "", /==== libsdl2 ====/);
  await licences.close();
  await tab.chooseFile("files.do_open", `${ROOT}/LICENSE`);
  await tab.see("flow.cannot_open");
  await tab.choose("common.ok");
  await tab.chooseFile("files.do_open", replay);
  assert.equal(readJson(await tab.download("ui/button_download")).seed, readJson(replay).seed);
  await tab.photograph("desktop-replay");

  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, fs.readFileSync(`${ROOT}/assets/puzzles/absolute_zero.txt`, "utf8"));
  await tab.see("ui/button_undo");
});
