import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Only a hang should hit these. Speed is for the benchmark to judge.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
