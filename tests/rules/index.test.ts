import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ANCHOR_CHECKS } from "../../lib/eslint/anchor.js";
import { ALL_BEHAVIOURS } from "../../lib/hosts/all-behaviours.js";
import { FILE_TYPES } from "../../lib/hosts/classify.js";
import plugin from "../../lib/plugin.js";
import { RULES } from "../../rules/index.js";

const folder = import.meta.dirname;
const suites = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => readFileSync(join(folder, name), "utf8"));

it("gives each type of fault that a check can find to exactly one rule, and no rule any other", () => {
  const checks = [...FILE_TYPES.flatMap((type) => ALL_BEHAVIOURS.ofType(type).checks), ...ANCHOR_CHECKS];
  const found = new Set(checks.flatMap(({ types }) => types));
  const selected = Object.values(RULES).flatMap(({ faults }) => Object.keys(faults));
  expect(selected.sort()).toEqual([...found].sort());
});

it.each(Object.keys(RULES))("has a case for every fault of %s", (name) => {
  const cases = suites.filter((text) => text.includes(`testRule("${name}"`)).join();
  expect(Object.keys(RULES[name].faults).filter((type) => !cases.includes(`"${type}"`))).toEqual([]);
});

it.each(Object.entries(plugin.rules))("describes %s with a verb, and links its page", (name, { meta }) => {
  expect(meta.docs.description).toMatch(/^(?:Require|Disallow) /u);
  expect(readFileSync(new URL(meta.docs.url), "utf8")).toContain(`# ${name}\n`);
});
