/** What the game asks of the page. include/os/page.h has the contracts. */
import { SAVES } from "./saves.js";
import { element, writeFile } from "./support.js";
import { Typing } from "./typing.js";

/** @import { Cover } from "./cover.js" */
/** @import { Downloads } from "./downloads.js" */
/** @import { Languages } from "./languages.js" */
/** @import { Saves } from "./saves.js" */

const DOWNLOADS = "/downloads";
const OPENED = "/opened";
const LARGEST_FILE = 64 << 20; // bytes; no more of one is read
const LONGEST_NAME = 100;
const DOWNLOAD_SECONDS = 60; // that the browser has to start saving a file
const TURNS_ON_HIDING = 16; // a turn takes one event, and each held key makes one

/** The browser keeps its own shortcuts, which SDL would swallow. @param {KeyboardEvent} event */
function isBrowsersKey(event) {
  const shortcut = (event.ctrlKey && !event.altKey && event.key !== "Control") || event.metaKey;
  return shortcut || event.key === "F5" || event.key === "F12";
}

/** A pad's buttons don't count, in most browsers. */
function playerHasJustActed() {
  return navigator.userActivation?.isActive ?? true;
}

export class Bridge {
  #engine;
  #cover;
  #release;
  #waitingForArt = false;
  #picker = /** @type {HTMLInputElement} */ (element("picker"));
  typing = new Typing(/** @type {HTMLInputElement} */ (element("typing")));
  #openedFile = "";
  #changed = false;
  #hasAskedToPersist = false;

  /**
   * @param {Engine} engine
   * @param {{cover: Cover, downloads: Downloads, languages: Languages, saves: Saves, release: Release}} parts
   */
  constructor(engine, { cover, downloads, languages, saves, release }) {
    this.#engine = engine;
    this.#cover = cover;
    this.#release = release;
    this.downloads = downloads;
    this.languages = languages;
    this.saves = saves;
    engine.FS.mkdirTree(DOWNLOADS);
  }

  /** @param {() => void} step */
  run(step) {
    const turn = () => {
      try {
        if (!this.#cover.hasStopped) {
          step();
        }
      } catch (error) {
        this.alert(this.#release.words.stopped);
        throw error;
      }
    };
    const frame = () => {
      this.#waitingForArt = false;
      turn();
      if (this.#waitingForArt) {
        this.#cover.showProgress(this.downloads, [this.#release.second], this.#release.words);
      } else if (this.#cover.isUp && !this.#cover.hasStopped) {
        this.#cover.show("lifted");
        performance.mark("title");
      }
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    this.#listenToPresses(turn);
    this.typing.listen(turn);
    this.#listenToPage(turn);
    this.#listenForFiles();
    this.#wakeSound(); // in case the player has touched the loading screen
  }

  #wakeSound() {
    const sound = this.#engine.SDL2?.audioContext;
    if (sound !== undefined && sound.state !== "running" && sound.state !== "closed") {
      void sound.resume();
    }
  }

  /**
   * These come after SDL's own listeners. A press is answered at once, because only then will every
   * browser start sound, choose a file or fill the screen.
   * @param {() => void} turn
   */
  #listenToPresses(turn) {
    for (const type of ["mousedown", "mouseup", "touchstart", "touchend", "keydown"]) {
      addEventListener(type, () => {
        turn();
        this.#wakeSound();
      });
    }
    /** @param {KeyboardEvent} event */
    const keepFromGame = (event) => {
      if (this.#cover.hasStopped || isBrowsersKey(event) || this.typing.claims(event)) {
        event.stopImmediatePropagation();
      }
    };
    addEventListener("keydown", keepFromGame, { capture: true });
    addEventListener("pointerdown", () => focus()); // in a frame, for the keys
    for (const type of ["contextmenu", "gesturestart", "dragover"]) {
      addEventListener(type, (event) => event.preventDefault());
    }
  }

  /** @param {() => void} turn */
  #listenToPage(turn) {
    const catchUp = () => Array.from({ length: TURNS_ON_HIDING }, turn);
    document.addEventListener("visibilitychange", () => document.hidden && catchUp());
    document.addEventListener("fullscreenchange", () => this.noteChange());
    addEventListener("beforeunload", (event) => this.saves.areAtRisk && event.preventDefault());
    // SDL only hears of the window's size, but the margins round a notch can change later.
    new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(element("canvas"));
    // SDL can't make its WebGL objects again. Losing the focus pauses, and so saves.
    element("canvas").addEventListener("webglcontextlost", () => {
      dispatchEvent(new Event("blur"));
      catchUp();
      this.alert(this.#release.words.stopped);
    });
  }

  #listenForFiles() {
    this.#picker.onchange = () => this.#open(this.#picker.files?.[0]);
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#open(event.dataTransfer?.files[0]);
    });
  }

  /** One that can't be read, such as a folder, arrives empty and is refused. @param {File} [file] */
  async #open(file) {
    if (file !== undefined) {
      const reading = file.slice(0, LARGEST_FILE).arrayBuffer();
      const bytes = new Uint8Array(await reading.catch(() => new ArrayBuffer(0)));
      this.#openedFile = `${OPENED}/${file.name.slice(-LONGEST_NAME)}`;
      writeFile(this.#engine.FS, this.#openedFile, bytes);
    }
  }

  takeFile() {
    const path = this.#openedFile;
    this.#openedFile = "";
    return path;
  }

  chooseFile() {
    if (!playerHasJustActed()) {
      return false;
    }
    this.#picker.value = ""; // so that the same file can be chosen twice
    this.#picker.click();
    return true;
  }

  /** @param {string} path */
  fileChanged(path) {
    if (path.startsWith(`${DOWNLOADS}/`)) {
      this.#download(path);
    } else if (path.startsWith(`${SAVES}/`)) {
      this.saves.noteChange(this.#engine.FS, path);
    }
    // Some browsers ask the player, so it waits until he has finished a game.
    if (path.startsWith(`${SAVES}/replays/`) && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      void navigator.storage?.persist();
    }
  }

  /** @param {string} path */
  #download(path) {
    const link = document.createElement("a");
    const file = new Blob([this.#engine.FS.readFile(path)], { type: "application/json" });
    link.href = URL.createObjectURL(file);
    link.download = path.slice(DOWNLOADS.length + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_SECONDS * 1000);
    this.#engine.FS.unlink(path);
  }

  /** @param {string} path */
  awaitFile(path) {
    const needed = this.downloads.coming.get(path) === this.#release.second;
    this.#waitingForArt ||= needed;
    return needed;
  }

  noteChange() {
    this.#changed = true;
  }

  takeChange() {
    const changed = this.#changed;
    this.#changed = false;
    return changed;
  }

  isTouched() {
    return matchMedia("(pointer: coarse)").matches;
  }

  canFillScreen() {
    return document.fullscreenEnabled === true;
  }

  fillsScreen() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} fill */
  fillScreen(fill) {
    if (this.canFillScreen() && fill !== this.fillsScreen()) {
      const asked = fill ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      asked.catch((error) => console.warn(String(error)));
    }
  }

  /** @param {string} text */
  copy(text) {
    const allowed = navigator.clipboard !== undefined && playerHasJustActed();
    if (allowed) {
      navigator.clipboard.writeText(text).catch((error) => console.warn(String(error)));
    }
    return allowed;
  }

  showLicences() {
    open(new URL("licences.txt", import.meta.url));
  }

  /** @param {string} message */
  alert(message) {
    this.#cover.show("stopped", message);
  }
}
