/** Playing, with each device. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { probedSite } from "./host.js";
import { COARSE_PHONE, DESKTOP, eventually, launch, newPlayer, PHONE } from "./visit.js";

const browser = await launch();
const site = probedSite();
after(() => browser.close());

const LONGEST_NIGHT = 300_000; // milliseconds

test("a night is won by touch, and a purchase is there after a reload", async (t) => {
  const { tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await tab.load();
  await tab.choose("title.story");
  await tab.choose("common.easy");
  await tab.choose("story.skip_touch");
  await tab.choose("briefing.begin");
  for (const end = Date.now() + LONGEST_NIGHT; (await tab.screen()).scene !== "results"; ) {
    if (Date.now() > end) {
      await tab.photograph("phone-stuck");
      assert.fail("the night didn't end");
    }
    await tab.cook();
  }
  await tab.see("results.next");
  await tab.see(/Sign it!$/); // a tap before the last line only finishes the printing
  await tab.choose("common.shop");
  await tab.choose("shop.defences");
  await tab.choose("shop.bear_trap");
  await tab.choose(/^Buy for/);
  await tab.see("shop.sold");
  await tab.photograph("phone-bought");

  await tab.load();
  await tab.choose("title.story");
  await tab.see("Night 2 is next.");
  await tab.choose("flow.continue");
  await tab.awaitScene("map");
  assert.equal((await tab.storedProfile()).story.wallet.gear.bear_trap, 1);
});

/** Ends an Arcade run that has scored, and opens the name. @param {import("./visit.js").Tab} tab */
async function beginSigning(tab) {
  await tab.load();
  await tab.choose("title.arcade");
  await eventually("some points", async () => {
    await tab.cook();
    return (await tab.storedProfile())?.suspended?.arcade?.banked > 0;
  });
  await tab.choose("ui/button_pause");
  await tab.choose("pause.give_up");
  await tab.see("flow.end_run");
  await tab.choose("pause.give_up");
  await tab.choose(/Sign it!$/);
  await tab.awaitScene("name");
}

test("a high score is signed by touch, and with the phone's keyboard", async (t) => {
  const { tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  await beginSigning(tab);
  for (const key of ["Z", "o", "É", "ë"]) {
    await tab.choose(key);
  }
  await tab.photograph("phone-name");
  await tab.choose("Zoë");
  await eventually("the keyboard", () => tab.page.evaluate("document.activeElement.inputMode === 'text'"));
  await tab.page.keyboard.insertText(" И");
  await (await tab.devtools).send("Input.imeSetComposition", { text: "ван", selectionStart: 3, selectionEnd: 3 });
  await tab.see("Zoë Иван");
  await tab.choose("name.done");
  await eventually("the name", async () => (await tab.storedProfile()).scores.arcade[0].name === "Zoë Иван");
});

test("each way of typing changes a name by just what was typed or erased", async (t) => {
  const { tab } = await newPlayer(t, browser, site, DESKTOP);
  const devtools = await tab.devtools;
  const { keyboard } = tab.page;
  /** @param {string} text */
  const compose = (text) =>
    devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await beginSigning(tab);
  await keyboard.insertText("Mixy");
  await keyboard.press("Backspace");
  await tab.see("Mix");
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Backspace", windowsVirtualKeyCode: 8 });
  await tab.see("Mi"); // that was Android's, which has no code

  await compose("k");
  await tab.see("Mik");
  await compose(""); // its last letter is erased
  await keyboard.type("ch");
  await tab.see("Mich");

  await keyboard.press("Control+z");
  await keyboard.press("Control+z");
  await keyboard.type("a");
  await tab.see("Micha");

  const altGr = { modifiers: 3, code: "KeyL", windowsVirtualKeyCode: 76 }; // as Ctrl with Alt
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ł", text: "ł", ...altGr });
  await tab.see("Michał");
  assert.equal(await tab.page.evaluate("typing.autocapitalize"), "none", "each letter would begin a word");
});

test("on a phone it keeps clear of a notch, at full sharpness, and stays put", async (t) => {
  const { tab } = await newPlayer(t, browser, site, PHONE);
  const devtools = await tab.devtools;
  const layout = () => tab.page.evaluate("[canvas.offsetLeft, canvas.offsetTop, canvas.width, canvas.height]");
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await tab.load();
  await tab.see("prompts.start_touch");
  assert.deepEqual(await layout(), [0, 47, 390 * 3, (844 - 47 - 34) * 3]);

  const sky = { x: 200, y: 200, gestureSourceType: /** @type {const} */ ("touch") };
  await devtools.send("Input.synthesizePinchGesture", { ...sky, scaleFactor: 1.5 });
  await devtools.send("Input.synthesizeScrollGesture", { ...sky, yDistance: -100 });
  assert.deepEqual(await tab.page.evaluate("[visualViewport.scale, visualViewport.pageTop]"), [1, 0]);
  await tab.choose("title.arcade");
  await tab.see("ui/button_pause");
  await tab.photograph("phone-play");

  await tab.page.setViewportSize({ width: 844, height: 390 });
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47 } });
  await eventually("the turn", async () => String(await layout()) === String([47, 0, 750 * 3, 390 * 3]));
  await tab.see(/^surround\/diner\/left/);
  await tab.photograph("phone-sideways");
});

test("the music starts at the first touch", async (t) => {
  const { host, tab } = await newPlayer(t, browser, site, COARSE_PHONE);
  host.meddle = (file, contents) => (/sounds|voices/.test(file) ? undefined : contents);
  // Playwright's own scripts count as the player's gestures, so they wait until this has spoken.
  await tab.page.addInitScript(`setInterval(() => {
    console.log("sound " + globalThis.probe?.engine.SDL2?.audioContext?.state);
    const wave = globalThis.probe?.engine.SDL2?.audio?.currentOutputBuffer?.getChannelData(0);
    if (wave?.some((sample) => Math.abs(sample) > 0.01)) console.log("heard");
  }, 100)`);
  /** @param {string} words */
  const logged = (words) => tab.page.waitForEvent("console", (message) => message.text() === words);
  await Promise.all([logged("sound suspended"), (await tab.devtools).send("Page.navigate", { url: tab.address })]);
  await Promise.all([logged("sound running"), logged("heard"), tab.page.touchscreen.tap(200, 200)]);
});

test("keys, a pad and the mouse all work, and so does full screen", async (t) => {
  const { tab } = await newPlayer(t, browser, site, DESKTOP);
  await tab.page.addInitScript(`
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    globalThis.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [{ ...pad, timestamp: performance.now() }];`);
  await tab.load();
  await tab.choose("title.options");
  await tab.choose("options.screen");
  await tab.choose("options.fullscreen");
  await eventually("full screen", () => tab.page.evaluate("document.fullscreenElement !== null"));
  await tab.awaitScene("options");
  await tab.page.keyboard.press("Escape");
  await tab.awaitScene("title");
  await tab.page.keyboard.press("ArrowUp"); // from Options to Specials
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.keyboard.press("Enter");
  await tab.awaitScene("play");
  await eventually("some points", async () => {
    await tab.cook();
    return (await tab.storedProfile())?.suspended?.arcade?.banked > 0;
  });
  await tab.photograph("desktop-play");
  await tab.page.evaluate("pad.buttons[9] = { pressed: true, value: 1 }"); // Start
  await tab.awaitScene("pause");
});
