import { expect, it } from "vitest";
import { createScriptReader } from "../../../lib/eslint/coverage/script-commands.js";
import { createProject } from "../../support/project.js";

const folder = createProject({
  "lint.sh": "npx eslint .claude\n",
  "lint.mjs": 'import { ESLint } from "eslint";\n',
  "build.mjs": "/* eslint no-console: off */\n// eslint-disable-next-line\n",
  Makefile: "lint:\n\tnpx agent-config\n",
});
const SCRIPTS = {
  lint: "eslint src",
  eslint: "cross-env A=1 eslint lib",
  check: "npm run lint --",
  format: "prettier",
};
const read = createScriptReader({ folder, scripts: new Map(Object.entries(SCRIPTS)) });

it.each([
  ["eslint", ["."]],
  ["eslint --max-warnings 0 -f json --ext .js,.ts", ["."]],
  ["eslint src test --fix", ["src", "test"]],
  ["eslint \"src/**/*.{js,ts}\" 'a b' lib/*.js", ["src/**/*.{js,ts}", "a b", "lib/*.js"]],
  ["tsc && CI=1 eslint src 2>&1 | tee log", ["src"]],
  ["npx --no -- eslint@9 src --max-warnings $LIMIT", ["src"]],
  ["pnpm exec eslint src", ["src"]],
  ["node --max-old-space-size=4096 node_modules/eslint/bin/eslint.js src", ["src"]],
  [String.raw`eslint .\.claude`, ["./.claude"]],
  ['concurrently "eslint .claude" tsc', [".claude"]],
  ["agent-config --preset essential", ["."]],
  ["npx eslint-plugin-agent-config", ["."]],
  ["npm run lint -- .claude", [".claude"]],
  ["yarn lint .claude --fix", [".claude"]],
  ["pnpm check .claude", [".claude"]],
  ['run-s "lint -- ."', ["."]],
])("finds the paths of %s", (script, paths) => {
  expect(read(script)).toEqual([paths]);
});

it("takes `eslint` for the program in the script of that name", () => {
  expect(read("yarn eslint lib", "eslint")).toEqual([["lib"]]);
  expect(read("yarn eslint", "eslint")).toEqual([["."]]);
});

it.each([
  "npm run lint",
  "npm run eslint && tsc",
  "npm run lint -- --max-warnings 0",
  "pnpm -r lint",
  "npm run format -- .",
  "prettier --check . lint.mjs",
  "rimraf .cache/eslint",
  "eslint --inspect-config",
  "eslint --print-config a.js",
  "agent-config status",
  "agent-config diff main",
  "node build.mjs",
  "echo 'unclosed",
])("finds no path of its own in %s", (script) => {
  expect(read(script)).toEqual([]);
});

it.each([
  "eslint $FILES",
  "eslint %FILES%",
  'eslint "$(git diff --name-only)"',
  'concurrently "eslint $FILES"',
  "git ls-files | xargs eslint src",
  "cd .claude && eslint agents",
  "pnpm -r exec eslint .claude",
  "npm run lint -w app -- .claude",
  "sh lint.sh",
  "./lint.sh",
  "node --no-warnings lint.mjs",
  "make lint",
  "eslint 'unclosed",
])("takes it that %s may lint anything", (script) => {
  expect(read(script)).toContain("anything");
});
