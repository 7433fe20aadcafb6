/** Loads what the title needs, starts the game, and then fetches the rest. */
import { Bridge } from "./bridge.js";
import { Cover } from "./cover.js";
import { Downloads, filesOf, GAME_FOLDER } from "./downloads.js";
import { Languages } from "./languages.js";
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

/** Emscripten's script is in a pack too, since it shrinks to a quarter. @returns {Promise<Engine>} */
async function loadEngine() {
  const binary = downloads.fetch(release.engine);
  const script = new Blob([await downloads.fetch(release.glue)], { type: "text/javascript" });
  const { default: createEngine } = await import(URL.createObjectURL(script));
  // SDL would make this between the download and the title, and it is slow.
  const SDL2 = { audioContext: "AudioContext" in globalThis ? new AudioContext() : undefined };
  return createEngine({ canvas, SDL2, wasmBinary: await binary, locateFile: String }); // a blob has no folder
}

async function start() {
  const forTitle = [release.cover, release.glue, release.engine, release.first];
  downloads.onChange = () => cover.showProgress(downloads, forTitle, words);
  const street = downloads.fetch(release.cover);
  void street.then((bytes) => cover.dress(filesOf(release.cover, bytes)));
  const loading = loadEngine();
  const first = downloads.fetch(release.first);
  const languages = new Languages(release, downloads, loading.then((engine) => engine.FS));
  const spoken = languages.ready();
  const saves = new Saves();
  saves.onFull = () => void downloads.forget(release.later); // a save matters more than music offline
  const opening = saves.open(loading.then((engine) => engine.FS));
  if (!canRun()) {
    cover.show("stopped", words.unsupported);
    return;
  }
  const engine = await loading;
  downloads.unpack(engine.FS, release.cover, await street);
  downloads.unpack(engine.FS, release.first, await first);
  engine.FS.chdir(GAME_FOLDER);
  await opening;
  await spoken;
  downloads.onChange = () => {};
  const page = new Bridge(engine, { cover, downloads, languages, saves, release });
  languages.onArrival = () => page.noteChange();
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
