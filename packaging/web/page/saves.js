/** Keeps the game's data folder, which is in memory, in IndexedDB. */
import { claimSaves } from "./claim.js";
import { sleep, writeFile } from "./support.js";

export const SAVES = "/saves";
const DATABASE = "zombie-chef";
const STORE = "files";
const RETRY_SECONDS = 2;
const HANDOVER_SECONDS = 0.5; // for a page that was just reloaded to let go

/** As in src/os/web/disk.c. */
const Claim = { HELD: 0, TAKEN: 1, REFUSED: 2 };

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Saves {
  claim = Claim.TAKEN;
  /** Why the browser isn't storing them, or empty. */
  fault = "";
  /** Called when the browser has no room for them. */
  onFull = () => {};
  /** @type {Promise<void> | undefined} */
  #claiming;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Every file that has been loaded or written. @type {Set<string>} */
  #paths = new Set();
  /** Those not yet known to be stored, each with a mark of its last change. */
  #unstored = /** @type {Map<string, symbol>} */ (new Map());
  #storeIsDue = false;
  #retryIsDue = false;

  /** Whether closing the page now would lose something that the game has written. */
  get areAtRisk() {
    return this.fault !== "" && this.#unstored.size > 0;
  }

  /**
   * Settles once the game can start: the files are loaded, or it is known why not. In that case it
   * goes on trying.
   * @param {Promise<Files>} files @returns {Promise<void>}
   */
  open(files) {
    return new Promise((ready) => void this.#keepTrying(files, ready));
  }

  /** @param {Promise<Files>} files @param {() => void} ready */
  async #keepTrying(files, ready) {
    while (this.claim !== Claim.HELD) {
      try {
        await this.#takeOver(files, ready);
      } catch (error) {
        this.claim = Claim.REFUSED;
        this.#noteFault(error);
        ready();
        await sleep(RETRY_SECONDS);
      }
    }
    ready();
  }

  /** @param {Promise<Files>} files @param {() => void} ready */
  async #takeOver(files, ready) {
    await this.#connect();
    this.#claiming ??= claimSaves().catch((error) => {
      this.#claiming = undefined;
      throw error;
    });
    const claiming = this.#claiming.then(() => true);
    if (!(await Promise.race([claiming, sleep(HANDOVER_SECONDS)]))) {
      await this.#load(await files); // for the settings
      this.claim = Claim.TAKEN;
      ready();
      await claiming;
    }
    await this.#load(await files);
    this.claim = Claim.HELD;
    this.fault = "";
  }

  /** @param {unknown} error */
  #noteFault(error) {
    this.fault = String(error);
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      this.onFull();
    }
  }

  async #connect() {
    this.#database?.close();
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    this.#database = await resultOf(request);
    // The site's data was cleared, or the browser lost it. All that is here is written again.
    this.#database.onclose = () => this.#paths.forEach((path) => this.#unstored.set(path, Symbol()));
  }

  /** @param {IDBTransactionMode} mode */
  #begin(mode) {
    return /** @type {IDBDatabase} */ (this.#database).transaction(STORE, mode);
  }

  /** @param {Files} files */
  async #load(files) {
    const store = this.#begin("readonly").objectStore(STORE);
    const [keys, contents] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    this.#paths.forEach((path) => files.unlink(path));
    this.#paths = new Set(keys.map(String));
    keys.forEach((path, i) => writeFile(files, String(path), contents[i]));
  }

  /** Stores a file, or its removal, as soon as the game's turn is over. @param {Files} files @param {string} path */
  noteChange(files, path) {
    this.#paths.add(path);
    this.#unstored.set(path, Symbol());
    if (!this.#storeIsDue) {
      this.#storeIsDue = true;
      queueMicrotask(() => {
        this.#storeIsDue = false;
        this.#store(files).catch((error) => this.#retryLater(files, error));
      });
    }
  }

  /**
   * One transaction has all that is unconfirmed, so a profile never lands without the copy of the
   * one that it replaced.
   * @param {Files} files
   */
  async #store(files) {
    const changes = new Map(this.#unstored);
    const transaction = this.#begin("readwrite");
    try {
      for (const path of changes.keys()) {
        if (files.analyzePath(path).exists) {
          transaction.objectStore(STORE).put(files.readFile(path), path);
        } else {
          transaction.objectStore(STORE).delete(path);
        }
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit(); // now, since the page may be closing
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    changes.forEach((mark, path) => this.#unstored.get(path) === mark && this.#unstored.delete(path));
    this.fault = "";
  }

  /** @param {Files} files @param {unknown} error */
  async #retryLater(files, error) {
    this.#noteFault(error);
    if (!this.#retryIsDue) {
      this.#retryIsDue = true;
      await sleep(RETRY_SECONDS);
      this.#retryIsDue = false;
      this.#connect()
        .then(() => this.#store(files))
        .catch((again) => this.#retryLater(files, again));
    }
  }
}
