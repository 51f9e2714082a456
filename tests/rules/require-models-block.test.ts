import { definition, json, PHARN } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const PLAN = ".claude/commands/pharn-plan.md";
const COMMANDS = {
  [PLAN]: definition("model: opus", "effort: max"),
  ".claude/commands/pharn-test.md": definition("model: haiku", "effort: low"),
  ".claude/commands/pharn-ship-quick.md": definition("description: Ships"),
};
const stages = {
  default: { model: "sonnet", effort: "high" },
  plan: { model: "opus", effort: "max" },
  "ac-test": { model: "haiku", effort: "low" },
};

function missing(name, code, output, siblings = COMMANDS) {
  const marked = code.includes('"models"') ? code.replace('"models"', "«$&»") : code.replace("{", "«{»");
  return { name, code: marked, output, siblings, errors: [{ messageId: "missingBlock" }] };
}

function written(name, before, after, write = json) {
  return missing(name, write(before), write(after));
}

const withTabs = (value) => JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n");

testRule("require-models-block", {
  file: PHARN,
  valid: [
    { name: "a block", code: json({ models: { stages } }), siblings: COMMANDS },
    { name: "no product command", code: "{}", siblings: { ".claude/commands/pharn-dev-plan.md": COMMANDS[PLAN] } },
    { name: "an old block has its own rule", code: json({ models: { default: stages.default } }), siblings: COMMANDS },
    { name: "so has an invalid one", code: json({ models: [] }), siblings: COMMANDS },
  ],
  invalid: [
    written("an empty config", {}, { models: { stages } }),
    written("CRLF and tabs", { repo: "a/b" }, { repo: "a/b", models: { stages } }, withTabs),
    written("minified", { repo: "a/b" }, { repo: "a/b", models: { stages } }, JSON.stringify),
    written("a null block", { models: null, repo: "a/b" }, { models: { stages }, repo: "a/b" }),
    written("an empty block", { models: {} }, { models: { stages } }),
    written("null stages beside a note", { models: { stages: null, note: 1 } }, { models: { stages, note: 1 } }),
    missing("another key may be the block that was meant", json({ models: { stage: stages } }), null),
    missing("an effort would have to be guessed", "{}", null, { ...COMMANDS, [PLAN]: definition("model: opus") }),
    missing("a model that the block cannot hold", "{}", null, { [PLAN]: definition("model: opusplan", "effort: low") }),
    missing("the file is not yet JSON", '{ "repo": "a/b", }', null),
  ],
});
