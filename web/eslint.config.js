import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["page/huarong.d.ts"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.worker, ...globals.serviceworker } } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];
