import { existsSync, readFileSync } from "node:fs";
import { posix, relative } from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript";
import tseslint from "typescript-eslint";

/** Each layer imports only from those before it. docs/architecture.md says what each is for. */
const LAYERS = [
  "parsers/",
  "lib/document/",
  "lib/project/",
  "lib/model/",
  "lib/hosts/",
  "lib/run/",
  "rules/",
  "lib/eslint/",
  "lib/plugin.ts",
  "lib/cli/",
];

// Every path below is relative to this folder.
const ROOT = import.meta.dirname;

const layerOf = (path) => LAYERS.findIndex((layer) => path.startsWith(layer));
const hostOf = (path) => /^lib\/hosts\/([^/]+)\//u.exec(path)?.[1];
const targetOf = (path, specifier) => posix.join(path, "..", specifier).replace(/\.js$/u, ".ts");

function crossesLayers(from, to) {
  return layerOf(to) > layerOf(from) && `${LAYERS[layerOf(from)]} may not import ${LAYERS[layerOf(to)]}.`;
}

function reachesIntoHost(from, to) {
  const host = hostOf(to);
  if (host === undefined || host === hostOf(from)) return false;
  if (hostOf(from)) return "No host may import another. What they share belongs in lib/model/.";
  return to !== `lib/hosts/${host}/index.ts` && "Import a host by its index.ts.";
}

const importsByPath = new Map();

/** What a file loads before it runs. Types and `import()` load nothing then. */
function importsOf(path) {
  if (importsByPath.has(path)) return importsByPath.get(path);
  const text = path.endsWith(".ts") && existsSync(`${ROOT}/${path}`) ? readFileSync(`${ROOT}/${path}`, "utf8") : "";
  const imports = ts
    .createSourceFile(path, text, ts.ScriptTarget.Latest)
    .statements.filter((node) => node.moduleSpecifier?.text.startsWith("."))
    .filter((node) => !node.isTypeOnly && !node.importClause?.isTypeOnly)
    .map((node) => targetOf(path, node.moduleSpecifier.text));
  importsByPath.set(path, imports);
  return imports;
}

function closesCycle(from, to) {
  if (!importsOf(from).includes(to)) return false;
  const loaded = new Set([to]);
  // A set's loop also visits what is added on the way.
  for (const path of loaded) for (const next of importsOf(path)) loaded.add(next);
  return loaded.has(from) && `${to} leads back to this file.`;
}

const oneWayImports = {
  create: (context) => ({
    "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]"({ source }) {
      if (!source.value?.startsWith(".")) return;
      const from = relative(ROOT, context.filename).replaceAll("\\", "/");
      const to = targetOf(from, source.value);
      const message = crossesLayers(from, to) || reachesIntoHost(from, to) || closesCycle(from, to);
      if (message) context.report({ node: source, message });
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
    plugins: { local: { rules: { "one-way-imports": oneWayImports } } },
    rules: {
      "local/one-way-imports": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
);
