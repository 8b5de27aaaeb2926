import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }], "max-len": ["error", 120] } },
  // Safari 14 knows the language up to 2021, and tsconfig.json holds its library there too.
  { files: ["src/**", "lab/**"], languageOptions: { ecmaVersion: 2021, globals: globals.browser } },
  // The tests hand functions to the page, so they speak both dialects.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
