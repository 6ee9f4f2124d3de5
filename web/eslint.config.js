import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["page/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Use textContent." }],
    },
  },
  {
    files: ["worker/**"],
    languageOptions: { globals: { ...globals.serviceworker, EDITION: "readonly" } },
  },
  { files: ["*.js"], languageOptions: { globals: globals.node } },
];
