import { expect, it } from "vitest";
import { covers } from "../../../../lib/hosts/claude-code/permissions/coverage.js";
import { parseRule } from "../../../../lib/hosts/claude-code/permissions/rule.js";
import { searchAmong } from "../../../../lib/hosts/claude-code/permissions/search.js";

const toItems = (texts) => texts.map((text) => ({ rule: parseRule(text) }));

// prettier-ignore
const RULES = toItems([
  "Bash(git push origin)", "Bash(git push:*)", "Bash(g*)", "Bash(* --force)", "Bash(rm --force)", "Bash(* *)", "Bash",
  "Edit(src/.ENV)", "Read(.env)", "Read(/src/**)", "Read(**/*.pem)", "Read(ключи/a.pem)", "Read(КЛЮЧИ/**)", "Read(**)",
  "mcp__db__query", "mcp__db", "mcp__*", "WebFetch(domain:a.dev)", "Web*", "Task(x)", "Agent", "*",
]);

it("finds the rule that a comparison with each would find first", () => {
  for (const start of RULES.keys()) {
    const items = RULES.slice(start);
    for (const { rule } of RULES) {
      const accepts = (item) => item.rule !== rule && covers(item.rule, rule, true);
      expect(searchAmong(items)(rule, accepts), rule.text).toBe(items.find(accepts));
    }
  }
});

it.each(["Bash(tool# run *)", "Bash(* --flag#*)", "Read(**/folder#/**)", "mcp__server#"])(
  "compares each of many rules like %s with only a few",
  (form) => {
    const items = toItems(Array.from({ length: 3000 }, (_, index) => form.replace("#", String(index))));
    const search = searchAmong(items);
    let comparisons = 0;
    for (const { rule } of items) search(rule, () => ++comparisons < 0);
    expect(comparisons / items.length).toBeLessThan(10);
  },
);
