import { chmodSync, readFileSync } from "node:fs";
import { defineConfig } from "rolldown";
import { replacePlugin } from "rolldown/plugins";

// These ship as one CommonJS file each. Under Yarn's Plug'n'Play `require` cannot load an ES module on demand, and the
// many files of `yaml` take longer to find than a small project takes to check.
const PARSERS = ["jsonc-eslint-parser", "toml-eslint-parser", "unbash", "yaml", "yaml-eslint-parser"];
const shippedParsers = replacePlugin(
  Object.fromEntries(PARSERS.map((name) => [`require("${name}")`, `require("./${name}.cjs")`])),
  { delimiters: ["", ""] },
);

/** The licence of each package in a bundle. */
function licences({ moduleIds }) {
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/][^\\/]+/u.exec(id) ?? []));
  const notice = (folder) => `/*! ${folder.split(/[\\/]/u).at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}*/`;
  return [...folders].map(notice).join("\n");
}

// Node spends longer finding a hundred small modules than a small project takes to lint, so ours ship bundled.
const shared = { platform: "node", external: ["eslint", "fast-string-width"] };

// Less text is quicker to compile. Names stay, so that a stack trace can be read.
const minify = { compress: false, mangle: false, codegen: { removeWhitespace: true } };

// npm sets this bit when it installs the package, but a linked checkout would lose it at each build.
const executable = { name: "executable", writeBundle: () => chmodSync("dist/cli.js", 0o755) };

export default defineConfig([
  {
    ...shared,
    input: { plugin: "lib/plugin.ts", inquiry: "lib/eslint/coverage/inquiry-process.ts", cli: "lib/cli/bin.ts" },
    output: { dir: "dist", cleanDir: true, chunkFileNames: "[name]-[hash].js", minify },
    plugins: [shippedParsers, executable],
  },
  ...PARSERS.map((name) => ({
    ...shared,
    input: name,
    // The build of `yaml` for Node reads an environment variable for each token, which takes a sixth of its time.
    platform: "browser",
    external: name === "yaml" ? [] : ["yaml"],
    // Given `process`, jsonc-eslint-parser prefers the working directory's `acorn` to its own. No code from the linted
    // folder may run.
    transform: { define: { "globalThis.process": "undefined" } },
    output: { file: `dist/${name}.cjs`, format: "cjs", paths: { yaml: "./yaml.cjs" }, postFooter: licences, minify },
  })),
]);
