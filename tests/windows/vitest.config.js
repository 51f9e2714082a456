// Loads the rule tests without running them, so that `write-cases.js` gets their cases.
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: [{ find: /^.*\/rule-tester\.js$/u, replacement: `${import.meta.dirname}/write-cases.js` }] },
  test: {
    include: ["tests/rules/**/*.test.ts"],
    testNamePattern: /^$/u,
    passWithNoTests: true,
    isolate: false,
    maxWorkers: 1,
  },
});
