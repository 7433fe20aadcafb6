/** Small things that the whole page needs. */

/** @param {number} seconds @returns {Promise<void>} */
export function sleep(seconds) {
  return new Promise((wake) => setTimeout(wake, seconds * 1000));
}

/**
 * Writes a file, and any folders that it needs. The bytes are not copied.
 * @param {Files} files @param {string} path @param {Uint8Array} bytes
 */
export function writeFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes, { canOwn: true });
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
