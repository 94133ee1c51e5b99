// For all JavaScript and TypeScript in the project. `make lint-web` runs it from the top.
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["build/", "**/node_modules/"] },
  js.configs.recommended,
  {
    files: ["**/*.{js,cjs,mjs}"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["ext/wasm/test/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["ext/node/*.d.*ts"],
    extends: [typescript.configs.recommended],
  },
  {
    files: ["ext/wasm/src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and results are text, never HTML.",
        })),
      ],
    },
  },
);
