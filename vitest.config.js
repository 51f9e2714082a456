import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // The default leaves a core idle, which on a small CI runner is half of them.
    maxWorkers: "100%",
    // Only a hang should hit these. Speed is for the benchmark to judge.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
