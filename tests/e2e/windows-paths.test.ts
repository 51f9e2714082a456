import { Linter as Linter10 } from "eslint";
import { Linter as Linter9 } from "eslint-9";
import agentConfig from "eslint-plugin-agent-config";
import { describe, expect, it } from "vitest";
import { AGENT, CHANGE_HARNESS, COMMAND, GLOBAL_HARNESS, PHARN, SKILL, agent } from "../support/fixtures.js";
import { FAULTY, LEGACY_HARNESS } from "./support/faults.js";

// ESLint picks its path rules by the form of `cwd`, so this runs on any system. No disk is behind these paths.
const SETUPS = [
  [9, Linter9],
  [10, Linter10],
].flatMap((major) => ["C:\\work\\app", "c:\\work\\app", "\\\\server\\share\\app"].map((cwd) => [cwd, ...major]));

describe.each(SETUPS)("in %s on ESLint %i", (cwd, _, Linter) => {
  function rulesOn(file, text, config = agentConfig.configs.recommended) {
    const filename = `${cwd}\\${file.replaceAll("/", "\\")}`;
    const messages = new Linter({ cwd }).verify(text, config, { filename });
    return messages.map(({ ruleId, message }) => ruleId?.replace("agent-config/", "") ?? message);
  }

  it.each([
    [AGENT, "agent-model-declared"],
    [COMMAND, "valid-skill-model"],
    [SKILL, "valid-skill-model"],
    [GLOBAL_HARNESS, "no-legacy-dispatch"],
    [CHANGE_HARNESS, "no-unknown-stage-keys"],
    [PHARN, "no-legacy-models-block"],
  ])("knows %s", (file, rule) => {
    expect(rulesOn(file, FAULTY[file])).toEqual([rule]);
  });

  it("knows a team's own folders", () => {
    const config = agentConfig.createConfig({ agents: ["team\\agents"], openspec: ["specs"] });
    expect(rulesOn("team/agents/reviewer.md", agent(), config)).toEqual(["agent-model-declared"]);
    expect(rulesOn("specs/agent-harness.json", LEGACY_HARNESS, config)).toEqual(["no-legacy-dispatch"]);
  });

  it("matches a `justified` entry that is written with either slash", () => {
    const under = (file) => [
      ...agentConfig.configs.recommended,
      {
        rules: { "agent-config/no-silent-inherit": ["error", { justified: [{ file, why: "Cost", rationale: "." }] }] },
      },
    ];
    const text = agent("model: inherit");
    expect(rulesOn(AGENT, text, under(AGENT))).toEqual([]);
    expect(rulesOn(AGENT, text, under(AGENT.replaceAll("/", "\\")))).toEqual([]);
    expect(rulesOn(AGENT, text, under(".claude/agents/other.md"))).toEqual(["no-silent-inherit"]);
  });

  it("knows the ESLint config", () => {
    expect(rulesOn("eslint.config.js", "")).toEqual(["no-empty-scan"]);
  });
});
