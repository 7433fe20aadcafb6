/** A file host on this computer that a test can change, break or switch off. */
import path from "node:path";
import { fileURLToPath } from "node:url";
import { makeSite, readAssets } from "../../packaging/web/make-site.js";
import { serve } from "../../packaging/web/serve.js";

export const ROOT = path.join(path.dirname(fileURLToPath(import.meta.url)), "../..");
export const BUILD = path.join(ROOT, "build-web");
export const CORPUS = path.join(ROOT, "tests/corpus");
export const FIRST_RELEASE = path.join(CORPUS, "1.0.0");
const SUB_PATH = "games/zombie%20chef/";

/** @typedef {Map<string, Buffer | string>} Site */

export const assets = readAssets();

/** The site as it ships. */
export const shippedSite = () => makeSite(`${BUILD}/zombie-chef.js`, `${BUILD}/licences`, assets);

/** The same with probe.c linked in. */
export const probedSite = (using = assets) => makeSite(`${BUILD}/probed-game.js`, `${BUILD}/licences`, using);

/**
 * The words for a key such as "title.story", or for the browser's own.
 * @param {string} key @returns {string}
 */
export function say(key, language = "en") {
  /** @param {string} file */
  const read = (file) => JSON.parse(String(assets.get(`text/${language}/${file}.json`) ?? "{}"));
  const [file, member] = key.split(".");
  return read("browser")[key] ?? read(file)[member] ?? key;
}

export class Host {
  address = "";
  /**
   * Decides what is sent in place of a file.
   * @type {(name: string, contents: Buffer | string | undefined, response: import("node:http").ServerResponse) => any}
   */
  meddle = (_, contents) => contents;
  /** Every file that has been asked for. @type {string[]} */
  asked = [];
  stop = () => {};

  /** @param {Site} site */
  constructor(site) {
    this.site = site;
  }

  /** Always under a sub-path. @param {Site} site */
  static async start(site) {
    const host = new Host(site);
    const { server, address } = await serve(async (full, response) => {
      const name = full.startsWith(SUB_PATH) ? full.slice(SUB_PATH.length) : `/${full}`;
      host.asked.push(name);
      return host.meddle(name, host.site.get(name), response);
    }, 0);
    host.address = address + SUB_PATH;
    host.stop = () => server.close().closeAllConnections();
    return host;
  }
}
