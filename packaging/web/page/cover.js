/** What is shown in place of the game: the progress bar, or why it can't go on. */
import { element } from "./support.js";

/** @import { Downloads } from "./downloads.js" */

export class Cover {
  #cover = element("cover");

  get isUp() {
    return this.#cover.dataset.state !== "lifted";
  }

  get hasStopped() {
    return this.#cover.dataset.state === "stopped";
  }

  /** Takes its pictures and font from the game's own. @param {Map<string, Uint8Array<ArrayBuffer>>} assets */
  dress(assets) {
    for (const [path, bytes] of assets) {
      const [name, kind] = path.slice(path.lastIndexOf("/") + 1).split(".");
      if (kind === "svg") {
        const picture = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
        this.#cover.style.setProperty(`--${name}`, `url("${picture}")`);
      } else {
        document.fonts.add(new FontFace("Blue Plate", bytes));
      }
    }
    this.#cover.classList.add("dressed");
  }

  /** @param {Downloads} downloads @param {Pack[]} packs @param {Release["words"]} words */
  showProgress(downloads, packs, words) {
    const percent = Math.floor(downloads.shareOf(packs) * 100);
    if (packs.some((pack) => downloads.isHeldUp(pack))) {
      this.show("retrying", words.retrying);
    } else {
      this.show("loading", percent < 100 ? words.loading : words.starting);
    }
    element("bar").setAttribute("aria-valuenow", String(percent));
    element("bar").style.setProperty("--done", `${percent}%`);
  }

  /**
   * Nothing follows "stopped".
   * @param {"loading" | "retrying" | "stopped" | "lifted"} state @param {string} [words]
   */
  show(state, words) {
    if (!this.hasStopped) {
      this.#cover.dataset.state = state;
      element("status").textContent = words ?? element("status").textContent;
    }
  }
}
