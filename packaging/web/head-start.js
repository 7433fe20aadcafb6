/**
 * Goes inside index.html, and asks for the title's packs without waiting for the page's scripts.
 * downloads.js takes the requests over. Under the service worker the packs are likely to be kept.
 */
try {
  if (!navigator.serviceWorker?.controller) {
    for (const url of JSON.parse("{{urls}}")) {
      const silence = new AbortController();
      const response = fetch(url, { signal: silence.signal });
      response.catch(() => {}); // whoever takes it over hears of that
      (window.begun ??= new Map()).set(url, { response, silence });
    }
  }
} catch {
  // Where storage is refused, even looking for the worker throws. The page then asks by itself.
}
