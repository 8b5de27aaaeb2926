import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }], "max-len": ["error", 120] } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  // The tests hand functions to the page, so they speak both dialects.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
