import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig } from "rolldown";
import { replacePlugin } from "rolldown/plugins";

// These ship as one CommonJS file each. Under Yarn's Plug'n'Play `require` cannot load an ES module on demand, and the
// many files of `yaml` take longer to find than a small project takes to check.
const PARSERS = ["jsonc-eslint-parser", "marked", "toml-eslint-parser", "unbash", "yaml", "yaml-eslint-parser"];
const shippedParsers = replacePlugin(
  Object.fromEntries(PARSERS.map((name) => [`require("${name}")`, `require("./${name}.cjs")`])),
  { delimiters: ["", ""] },
);

/** The licence of each package in a bundle. */
function licences({ moduleIds }) {
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/][^\\/]+/u.exec(id) ?? []));
  const fileIn = (folder) => readdirSync(folder).find((name) => /^licen[cs]e/iu.test(name));
  const notice = (folder) => `/*! ${basename(folder)}\n\n${readFileSync(join(folder, fileIn(folder)), "utf8")}*/`;
  return [...folders].map(notice).join("\n");
}

// Node spends longer finding a hundred small modules than a small project takes to lint, so ours ship bundled.
const ours = { platform: "node", external: ["eslint"], plugins: [shippedParsers] };

// Less text is quicker to compile. Functions keep their names, so that a stack trace can be read.
const compact = {
  minify: { compress: false, mangle: { toplevel: true, keepNames: true }, codegen: { removeWhitespace: true } },
  charset: "ascii",
  comments: false,
  postFooter: licences,
};

// npm sets this bit when it installs the package, but a linked checkout would lose it at each build.
const executable = { name: "executable", writeBundle: () => chmodSync("dist/cli.cjs", 0o755) };

// The command loads in stages, and stops at the first that has its answer. Each takes along what it imports and no
// earlier one has.
const STAGES = {
  start: ["package.json", "lib/cli/terminal.ts", "lib/document/text.ts"],
  hosts: ["lib/cli/is-checked.ts"],
  rules: ["lib/cli/check-edit.ts"],
};
const groups = Object.entries(STAGES).map(([name, paths], index, stages) => ({
  name,
  priority: stages.length - index,
  test: (id) => paths.some((path) => id.startsWith(join(import.meta.dirname, path))),
}));

export default defineConfig([
  {
    ...ours,
    input: "lib/plugin.ts",
    output: { ...compact, dir: "dist", cleanDir: true, codeSplitting: false },
  },
  {
    ...ours,
    input: { inquiry: "lib/eslint/coverage/inquiry-process.ts" },
    output: { ...compact, dir: "dist", codeSplitting: false },
  },
  // The command is CommonJS, because to start Node's loader of ES modules takes longer than most of its hooks.
  {
    ...ours,
    input: { cli: "lib/cli/bin.ts" },
    output: {
      ...compact,
      dir: "dist",
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      entryFileNames: "[name].cjs",
      chunkFileNames: "cli-[name]-[hash].cjs",
      codeSplitting: { groups },
    },
    plugins: [shippedParsers, executable],
  },
  ...PARSERS.map((name) => ({
    input: name,
    // The build of `yaml` for Node reads an environment variable for each token, which is slow, and may then print it.
    platform: "browser",
    external: name === "yaml" ? [] : ["yaml"],
    transform: {
      define: {
        // Given `process`, jsonc-eslint-parser prefers the working directory's `acorn` to its own. No code from the
        // linted folder may run.
        "globalThis.process": "undefined",
        // This build of `yaml` would refuse a `!!binary` that is not Base64. We read only its text.
        atob: "String",
      },
    },
    output: { ...compact, file: `dist/${name}.cjs`, format: "cjs", exports: "named", paths: { yaml: "./yaml.cjs" } },
  })),
]);
