import { defineConfig } from "rolldown";

// Node spends longer finding a hundred small modules than a small project takes to lint, so ours ship bundled.
export default defineConfig({
  input: { plugin: "lib/plugin.ts", cli: "lib/cli/bin.ts" },
  external: ["eslint", "fast-string-width", "fastest-levenshtein"],
  platform: "node",
  output: { dir: "dist", cleanDir: true, chunkFileNames: "[name].js" },
});
