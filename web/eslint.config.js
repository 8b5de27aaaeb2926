// ESLint runs from the repository's root, so that it also reaches the lesson's scripts. The paths start there.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }], "max-len": ["error", 120] } },
  // Safari 14 knows the language up to 2021, and tsconfig.json holds its library there too.
  { files: ["src/**", "web/script/**"], languageOptions: { ecmaVersion: 2021, globals: globals.browser } },
  // The tests run in Node and send functions to the page, so they use the globals of both.
  { files: ["web/tests/**", "web/bench.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
