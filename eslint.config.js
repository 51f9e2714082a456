import js from "@eslint/js";
import eslintPlugin from "eslint-plugin-eslint-plugin";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Imports run one way: the entry points, then the rules, then the rest of lib, then the parsers. */
function forbidImports(...group) {
  return { "no-restricted-imports": ["error", { patterns: [{ group, message: "See docs/architecture.md." }] }] };
}

export default defineConfig(
  globalIgnores(["dist", "docs/example"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { curly: ["error", "multi-line"] } },
  { files: ["tests/**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["{lib,parsers,rules}/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["parsers/**"], rules: forbidImports("**/lib/**", "**/rules/**") },
  { files: ["lib/**"], ignores: ["lib/plugin.ts", "lib/{cli,eslint}/**"], rules: forbidImports("**/rules/**") },
  { files: ["lib/{hosts,document}/**", "rules/**"], rules: forbidImports("**/rules/**", "**/cli/**", "node:fs") },
  {
    files: ["rules/*.ts"],
    ignores: ["rules/index.ts"],
    extends: [eslintPlugin.configs["rules-recommended"]],
    rules: {
      "eslint-plugin/require-meta-docs-description": ["error", { pattern: "^(Require|Disallow) " }],
      // It cannot follow a suggestion into a shared helper. The rule tester fails on an unused message instead.
      "eslint-plugin/no-unused-message-ids": "off",
    },
  },
);
