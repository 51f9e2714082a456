import { ESLint } from "eslint";
import { describe, expect, it } from "vitest";
import plugin from "../../../../lib/plugin.js";
import { COMMAND } from "../../../support/fixtures.js";
import { createProject } from "../../../support/project.js";

const RULES = ["agent-config/no-ineffective-placeholder", "agent-config/no-ineffective-injection"];

async function rulesReporting(comment, lineBreak) {
  const text = ["---", "description: d", comment, "---", "", "Fix $1.", "!`npm test`", ""].join(lineBreak);
  const cwd = createProject({ [COMMAND]: text });
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig: plugin.configs.recommended });
  const [{ messages }] = await eslint.lintFiles(["."]);
  return messages.map(({ ruleId }) => ruleId);
}

describe.each(["\n", "\r\n"])("a directive in the frontmatter, with %j", (lineBreak) => {
  it.each([
    ["# A note", RULES],
    ["# eslint-disable", []],
    [`# eslint-disable ${RULES[0]}`, [RULES[1]]],
    [`# eslint-disable ${RULES.join(", ")} -- an example`, []],
  ])("%s", async (comment, expected) => {
    expect(await rulesReporting(comment, lineBreak)).toEqual(expected);
  });
});
