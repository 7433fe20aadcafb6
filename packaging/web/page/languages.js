/** Fetches a language's pack only when it is wanted, and puts the page's own words in it. */
import { ASSETS } from "./downloads.js";

/** @import { Downloads } from "./downloads.js" */

export class Languages {
  /** Called when a pack has been unpacked. */
  onArrival = () => {};
  #release;
  #downloads;
  #files;
  #arrived = new Set(["en"]);
  /** @type {Map<string, Promise<void>>} */
  #asked = new Map();

  /** @param {Release} release @param {Downloads} downloads @param {Promise<Files>} files */
  constructor(release, downloads, files) {
    this.#release = release;
    this.#downloads = downloads;
    // The game offers each language that has a folder.
    this.#files = files.then((system) => {
      Object.keys(release.languages).forEach((code) => system.mkdirTree(`${ASSETS}/text/${code}`));
      return system;
    });
    this.#speak(document.documentElement.lang);
  }

  /** Settles once the page's language is there, or can't be had just now. */
  async ready() {
    const code = document.documentElement.lang;
    const { pack } = this.#release.languages[code];
    const heldUp = pack === undefined ? undefined : this.#downloads.whenHeldUp(pack);
    await Promise.race([this.#fetch(code), heldUp]);
    await this.#files;
  }

  /** Whether the game can switch to it now. If not, it is sent for. @param {string} code */
  ask(code) {
    if (!this.#arrived.has(code)) {
      void this.#fetch(code);
      return false;
    }
    this.#speak(code);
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
    Object.assign(this.#release.words, this.#release.languages[code].words);
    window.speak(code);
  }
}
