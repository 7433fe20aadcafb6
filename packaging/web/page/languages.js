/** Fetches a language's pack only when it is wanted, and puts the page's own words in it. */
import { ASSETS } from "./downloads.js";
import { element } from "./support.js";

/** @import { Downloads } from "./downloads.js" */

const LAST_USED = `zombie-chef language ${new URL(".", location.href).pathname}`;

/** A guess at what the game will ask for, as language_for_locales would. @param {string[]} codes */
function likeliestOf(codes) {
  const wishes = [...navigator.languages];
  try {
    wishes.unshift(localStorage.getItem(LAST_USED) ?? "");
  } catch {
    // Storage is refused, and so no choice has been kept.
  }
  /** @param {string} wish */
  const fit = (wish) => codes.filter((code) => code.split("-")[0] === wish.split("-")[0]);
  return wishes.map((wish) => (codes.includes(wish) ? wish : fit(wish)[0])).find(Boolean) ?? "en";
}

export class Languages {
  /** Called when a pack has been unpacked. */
  onArrival = () => {};
  #release;
  #downloads;
  #files;
  #inUse = "en";
  #arrived = new Set(["en"]);
  /** @type {Map<string, Promise<void>>} */
  #asked = new Map();

  /** @param {Release} release @param {Downloads} downloads @param {Promise<Files>} files */
  constructor(release, downloads, files) {
    this.#release = release;
    this.#downloads = downloads;
    const codes = Object.keys(release.languages);
    // The game offers each language that has a folder.
    this.#files = files.then((system) => {
      codes.forEach((code) => system.mkdirTree(`${ASSETS}/text/${code}`));
      return system;
    });
    this.#speak(likeliestOf(codes));
  }

  /** Settles once the page's language is there, or can't be had just now. */
  async ready() {
    const { pack } = this.#release.languages[this.#inUse];
    const heldUp = pack === undefined ? undefined : this.#downloads.whenHeldUp(pack);
    await Promise.race([this.#fetch(this.#inUse), heldUp]);
    await this.#files;
  }

  /** Whether the game can switch to it now. If not, it is sent for. @param {string} code */
  ask(code) {
    if (!this.#arrived.has(code)) {
      void this.#fetch(code);
      return false;
    }
    this.#speak(code);
    try {
      localStorage.setItem(LAST_USED, code);
    } catch {
      // The next visit begins in the browser's language, and the game then asks again.
    }
    return true;
  }

  /** @param {string} code */
  #fetch(code) {
    const { pack } = this.#release.languages[code];
    if (pack !== undefined && !this.#asked.has(code)) {
      const both = Promise.all([this.#files, this.#downloads.fetch(pack)]);
      const unpacked = both.then(([files, bytes]) => {
        this.#downloads.unpack(files, pack, bytes);
        this.#arrived.add(code);
        this.onArrival();
      });
      this.#asked.set(code, unpacked);
    }
    return this.#asked.get(code);
  }

  /** @param {string} code */
  #speak(code) {
    const { words, languages } = this.#release;
    Object.assign(words, languages.en.words, languages[code].words);
    document.documentElement.lang = this.#inUse = code;
    element("reload").textContent = words.reload;
    element("status").textContent = words.loading;
  }
}
