import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["packaging/web/{page/*,head-start,speak}.js"], languageOptions: { globals: globals.browser } },
  { files: ["packaging/web/worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["packaging/web/{make-site,serve}.js"], languageOptions: { globals: globals.node } },
  // The tests run under Node, and send functions to the page.
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
