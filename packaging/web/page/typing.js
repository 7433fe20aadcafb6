/** The hidden field that hears what SDL can't: a paste, an input method and a phone's keyboard. */

/** As PageTyping in include/os/page.h. */
const KINDS = { none: 0, typed: 1, composing: 2, erased: 3, entered: 4 };

/**
 * The field rests with this in it, since a phone reports no erasing in an empty one. To a phone
 * every letter therefore begins a word, and so the field asks for no capitals.
 */
const PADDING = " ";

/** What a key has for a code when an input method has taken it. */
const TAKEN_KEY = 229;

export class Typing {
  #field;
  /** @type {{kind: number, text: string}[]} */
  #waiting = [];

  /** @param {HTMLInputElement} field */
  constructor(field) {
    this.#field = field;
  }

  /** @param {() => void} turn */
  listen(turn) {
    const field = this.#field;
    /** @param {number} kind */
    const report = (kind, text = "") => {
      this.#waiting.push({ kind, text });
      queueMicrotask(turn); // not at once, as the game's own call to `set` can end a composition
    };
    const commit = () => {
      const text = field.value.startsWith(PADDING) ? field.value.slice(PADDING.length) : field.value;
      this.#rest();
      report(KINDS.composing);
      report(KINDS.typed, text);
    };
    field.addEventListener("compositionupdate", (event) => report(KINDS.composing, event.data));
    field.addEventListener("compositionend", commit);
    field.addEventListener("input", (event) => {
      const { isComposing, inputType } = /** @type {InputEvent} */ (event);
      if (isComposing || inputType.includes("Composition")) {
        return;
      }
      if (inputType.startsWith("insert")) {
        commit();
        return;
      }
      // If the padding is still there, what went was the last of a composition.
      if (inputType.endsWith("Backward") && field.value === "") {
        report(KINDS.erased);
      }
      this.#rest();
    });
    // A phone's Enter has no place on a keyboard, so SDL passes it over.
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.code === "") {
        report(KINDS.entered);
      }
    });
    // A press on the game ends any composition first, and puts a phone's keyboard away.
    addEventListener("pointerdown", () => this.set(!field.hidden, false));
    addEventListener("click", () => field.hidden || field.focus({ preventScroll: true }));
  }

  /** @param {boolean} wanted @param {boolean} onScreen */
  set(wanted, onScreen) {
    this.#field.blur();
    this.#field.hidden = !wanted;
    this.#field.inputMode = onScreen ? "text" : "none";
    if (wanted) {
      this.#field.focus({ preventScroll: true });
      this.#rest();
    }
  }

  /**
   * Whether SDL must not see a key: an input method has it, or it makes a letter with AltGr. That
   * can come as Ctrl with Alt, and SDL cancels anything with Ctrl.
   * @param {KeyboardEvent} event
   */
  claims(event) {
    const withAltGr = !this.#field.hidden && event.ctrlKey && event.altKey;
    return withAltGr || event.isComposing || event.keyCode === TAKEN_KEY;
  }

  take() {
    return this.#waiting.shift() ?? { kind: KINDS.none, text: "" };
  }

  #rest() {
    this.#field.value = PADDING;
    this.#field.setSelectionRange(PADDING.length, PADDING.length);
  }
}
