import { chmodSync } from "node:fs";
import { defineConfig } from "rolldown";

// Node spends longer finding a hundred small modules than a small project takes to lint, so ours ship bundled.
const shared = { platform: "node", external: ["eslint", "fast-string-width"] };

// npm sets this bit when it installs the package, but a linked checkout would lose it at each build.
const executable = { name: "executable", writeBundle: () => chmodSync("dist/cli.js", 0o755) };

export default defineConfig([
  { ...shared, input: { plugin: "lib/plugin.ts" }, output: { dir: "dist", cleanDir: true } },
  {
    ...shared,
    input: { cli: "lib/cli/bin.ts" },
    output: { dir: "dist", chunkFileNames: "cli-[name].js" },
    plugins: [executable],
  },
]);
