import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "offline", include: ["tests/**/*.test.ts"], exclude: ["tests/registry/**"] } },
      { extends: true, test: { name: "registry", include: ["tests/registry/**/*.test.ts"] } },
    ],
    // The default leaves a core idle, which on a small CI runner is half of them.
    maxWorkers: "100%",
    // Only a hang should hit these. Speed is for the benchmark to judge.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
