/**
 * Goes inside index.html, so that the page is in the player's language from its first paint, and
 * even if its scripts never come. languages.js calls `speak` again when the game changes language.
 */
{
  const LAST_USED = `zombie-chef language ${new URL(".", location.href).pathname}`;
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Release} */
  const { languages } = JSON.parse(element("release").textContent ?? "");

  /** A guess at what the game will ask for, as language_for_locales would. @param {string[]} codes */
  const likeliestOf = (codes) => {
    const wishes = [...navigator.languages];
    try {
      wishes.unshift(localStorage.getItem(LAST_USED) ?? "");
    } catch {
      // Storage is refused, and so no choice has been kept.
    }
    /** @param {string} wish */
    const fit = (wish) => codes.filter((code) => code.split("-")[0] === wish.split("-")[0]);
    return wishes.map((wish) => (codes.includes(wish) ? wish : fit(wish)[0])).find(Boolean) ?? "en";
  };

  window.speak = (code) => {
    const { words, manifest } = languages[code];
    document.documentElement.lang = code;
    element("manifest").setAttribute("href", manifest);
    element("description").setAttribute("content", words.description);
    element("status").textContent = words.loading;
    element("status").dataset.notLoaded = words.not_loaded;
    element("reload").textContent = words.reload;
    try {
      localStorage.setItem(LAST_USED, code);
    } catch {
      // The next visit begins in the browser's language, and the game then asks again.
    }
  };
  window.speak(likeliestOf(Object.keys(languages)));
}
