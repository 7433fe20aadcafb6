/** Loads what the title needs, starts the game, and then fetches the rest. */
import { Bridge } from "./bridge.js";
import { Cover } from "./cover.js";
import { Downloads, GAME_FOLDER } from "./downloads.js";
import createEngine from "./engine.js";
import { Saves } from "./saves.js";
import { element } from "./support.js";

/** @type {Release} */
const release = JSON.parse(element("release").textContent ?? "");
const { words } = release;
const rest = [release.second, ...release.later];
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const cover = new Cover();
const downloads = new Downloads(rest);

/** SDL is given this same context, which is slow to make and has no need of what is off here. */
function canRun() {
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  return context !== null && "WebAssembly" in globalThis && "DecompressionStream" in globalThis;
}

/** Where storage is refused, even looking for the worker throws. */
async function keepForOffline() {
  await downloads.keeping; // or the worker would fetch them again
  // A new address installs now, whereas browsers put off checking an old one for changes.
  await navigator.serviceWorker?.register(`worker.js?${document.documentElement.dataset.version}`);
}

async function start() {
  downloads.onChange = () => cover.showProgress(downloads, [release.engine, release.first], words);
  const loading = downloads.fetch(release.engine).then((wasmBinary) => createEngine({ canvas, wasmBinary }));
  const first = downloads.fetch(release.first);
  const saves = new Saves();
  const opening = saves.open(loading.then((engine) => engine.FS));
  if (!canRun()) {
    cover.show("stopped", words.unsupported);
    return;
  }
  const engine = await loading;
  downloads.unpack(engine.FS, release.first, await first);
  engine.FS.chdir(GAME_FOLDER);
  await opening;
  downloads.onChange = () => {};
  const page = new Bridge(engine, { cover, downloads, saves, release });
  Object.assign(engine, { page }).callMain([]);

  await fetchTheRest(engine.FS, page);
}

/** One pack at a time, but none waits for one that has failed. @param {Files} files @param {Bridge} page */
async function fetchTheRest(files, page) {
  for (const pack of rest) {
    await new Promise((next) => {
      downloads.onChange = () => downloads.isHeldUp(pack) && next(undefined);
      void downloads.fetch(pack).then((bytes) => {
        downloads.unpack(files, pack, bytes);
        page.noteChange();
        if (pack === release.second) {
          keepForOffline().catch((error) => console.warn(`not kept for offline: ${error}`));
        }
        next(undefined);
      });
    });
  }
}

start().catch((error) => {
  cover.show("stopped", canRun() ? words.stopped : words.unsupported);
  throw error;
});
