/** Fetches packs, from the browser's cache if it has them, and tries until each is whole. */
import { sleep, writeFile } from "./support.js";

export const GAME_FOLDER = "/game";
export const ASSETS = `${GAME_FOLDER}/assets`;
const LONGEST_PAUSE = 20; // seconds between tries
const LONGEST_SILENCE = 20; // seconds without a byte, after which a try has failed

/** The cache that worker.js also uses, or nothing where the browser allows none. */
async function openCache() {
  try {
    return await caches.open(`zombie-chef ${new URL(".", location.href).pathname}`);
  } catch {
    return undefined;
  }
}

/**
 * Gzip's own checksum catches a pack that is cut short, or is some other page.
 * @param {Response} response @param {(bytes: number) => void} onProgress
 */
function gunzip(response, onProgress) {
  if (!response.ok || response.body === null) {
    throw new Error(`${response.url}: status ${response.status}`);
  }
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      onProgress(received);
      stream.enqueue(chunk);
    },
  });
  const plain = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(plain).arrayBuffer();
}

/** @param {Pack} pack @param {ArrayBuffer} bytes */
export function filesOf(pack, bytes) {
  let end = 0;
  return new Map(pack.files.map(([name, size]) => [name, new Uint8Array(bytes, (end += size) - size, size)]));
}

/** The request that head-start.js made for it, which can be had once. @param {Pack} pack */
function takeBegun(pack) {
  const begun = window.begun?.get(pack.url);
  window.begun?.delete(pack.url);
  return begun;
}

/** @param {number} seconds */
function pauseOrReconnect(seconds) {
  const online = new Promise((wake) => addEventListener("online", wake, { once: true }));
  return Promise.race([sleep(seconds), online]);
}

export class Downloads {
  /** The files that have yet to arrive, by path, each with its pack. @type {Map<string, Pack>} */
  coming = new Map();
  /** Called when bytes arrive, and when a try fails. */
  onChange = () => {};
  /** Settles once the packs that have arrived are in the cache. @type {Promise<unknown>} */
  keeping = Promise.resolve();
  #cache = openCache();
  /** @type {Map<Pack, number>} */
  #received = new Map();
  /** @type {Set<Pack>} */
  #heldUp = new Set();
  #failures = new EventTarget();

  /** @param {Pack[]} later */
  constructor(later) {
    for (const pack of later) {
      pack.files.forEach(([name]) => this.coming.set(`${ASSETS}/${name}`, pack));
    }
  }

  get failing() {
    return this.#heldUp.size > 0;
  }

  /** @param {Pack} pack */
  isHeldUp(pack) {
    return this.#heldUp.has(pack);
  }

  /** Settles when a try at it next fails. @param {Pack} pack */
  whenHeldUp(pack) {
    return new Promise((wake) => this.#failures.addEventListener(pack.url, wake, { once: true }));
  }

  /** How much of these has arrived, from 0 to 1. @param {Pack[]} packs */
  shareOf(packs) {
    const received = packs.reduce((sum, pack) => sum + (this.#received.get(pack) ?? 0), 0);
    return Math.min(received / packs.reduce((sum, pack) => sum + pack.size, 0), 1);
  }

  /** Never fails. @param {Pack} pack */
  async fetch(pack) {
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      try {
        const bytes = await this.#tryOnce(pack);
        this.#heldUp.delete(pack);
        this.onChange();
        return bytes;
      } catch (error) {
        console.warn(`${pack.url}: ${error}`);
        this.#heldUp.add(pack);
        this.#failures.dispatchEvent(new Event(pack.url));
        this.onChange();
        await pauseOrReconnect(pause);
      }
    }
  }

  /** Takes them out of the cache. They stay in memory for this visit. @param {Pack[]} packs */
  async forget(packs) {
    const cache = await this.#cache;
    await Promise.allSettled(packs.map((pack) => cache?.delete(pack.url)));
  }

  /** @param {Pack} pack */
  async #findKept(pack) {
    return (await this.#cache)?.match(pack.url).catch(() => undefined);
  }

  /** @param {Pack} pack */
  async #tryOnce(pack) {
    const begun = takeBegun(pack);
    const again = this.#heldUp.has(pack); // whatever was kept may be the trouble
    const kept = again || begun !== undefined ? undefined : await this.#findKept(pack);
    const silence = begun?.silence ?? new AbortController();
    const watch = () => setTimeout(() => silence.abort(), LONGEST_SILENCE * 1000);
    let timer = watch();
    try {
      /** @type {RequestInit} */
      const settings = { signal: silence.signal, cache: again ? "reload" : "default" };
      const response = kept ?? (await (begun?.response ?? fetch(pack.url, settings)));
      const copy = kept === undefined ? response.clone() : undefined;
      const bytes = await gunzip(response, (received) => {
        clearTimeout(timer);
        timer = watch();
        this.#received.set(pack, received);
        this.onChange();
      });
      if (copy !== undefined) {
        const put = this.#cache.then((cache) => cache?.put(pack.url, copy));
        this.keeping = Promise.all([this.keeping, put.catch((error) => console.warn(`not kept: ${error}`))]);
      }
      return bytes;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Files} files @param {Pack} pack @param {ArrayBuffer} bytes */
  unpack(files, pack, bytes) {
    for (const [name, contents] of filesOf(pack, bytes)) {
      writeFile(files, `${ASSETS}/${name}`, contents);
      this.coming.delete(`${ASSETS}/${name}`);
    }
  }
}
