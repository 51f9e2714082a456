import { relative, resolve } from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Each layer imports only from those before it. docs/architecture.md says what each is for. */
const LAYERS = [
  "parsers",
  "lib/document",
  "lib/project",
  "lib/hosts/shared",
  "lib/hosts/*",
  "lib/hosts",
  "rules",
  "lib/eslint",
  "lib/plugin.ts",
  "lib/cli",
];

const ROOT = import.meta.dirname;
const PATTERNS = LAYERS.map((layer) => new RegExp(`^${layer.replace("*", "[^/]+")}(?:/|$)`, "u"));

function layerOf(path) {
  const name = relative(ROOT, path).replaceAll("\\", "/").replace(/\.js$/u, ".ts");
  // A file that lies directly in `lib/hosts` is not a host's folder.
  return /^lib\/hosts\/[^/]+$/u.test(name)
    ? LAYERS.indexOf("lib/hosts")
    : PATTERNS.findIndex((layer) => layer.test(name));
}

const importOrder = {
  create: (context) => ({
    "ImportDeclaration, ImportExpression, ExportNamedDeclaration[source]"({ source }) {
      if (!source.value?.startsWith(".")) return;
      const [from, to] = [context.filename, resolve(context.filename, "..", source.value)].map(layerOf);
      if (to > from) context.report({ node: source, message: `${LAYERS[from]} may not import ${LAYERS[to]}.` });
    },
  }),
};

export default defineConfig(
  globalIgnores(["dist", "docs/example"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { curly: ["error", "multi-line"] } },
  { files: ["tests/**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["{lib,parsers,rules}/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { "import-order": importOrder } } },
    rules: {
      "local/import-order": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
);
