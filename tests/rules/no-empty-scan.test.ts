import {
  agent,
  AGENT,
  CHANGE_HARNESS,
  COMMAND,
  definition,
  GLOBAL_HARNESS,
  PHARN,
  PLUGIN,
  PLUGIN_AGENT,
  SKILL,
} from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const CONFIG = "export default [];\n";
const MARKED = "«export default [];»\n";
const NO_AGENT = { messageId: "missingKind", data: { kind: "agent (`.claude/agents/*.md`)" } };
const NO_HARNESS = { messageId: "missingKind", data: { kind: "harness file (`openspec/agent-harness.json`)" } };
const NO_PHARN = { messageId: "missingKind", data: { kind: "PHARN config (`pharn.config.json`)" } };

const requiring = (...kinds) => [{ kinds }];

testRule("no-empty-scan", {
  file: "eslint.config.js",
  valid: [
    ...[AGENT, COMMAND, SKILL, GLOBAL_HARNESS, CHANGE_HARNESS, PHARN].map((path) => ({
      name: `${path} alone is something to check`,
      code: CONFIG,
      siblings: { [path]: "" },
    })),
    {
      name: "an agent deep in a monorepo",
      code: CONFIG,
      options: requiring("agent"),
      siblings: { [`packages/web/${AGENT}`]: agent() },
    },
    {
      name: "a plugin's agent",
      code: CONFIG,
      options: requiring("agent"),
      siblings: { ...PLUGIN, [PLUGIN_AGENT]: agent() },
    },
    {
      name: "every required kind",
      code: CONFIG,
      options: requiring("skill", "pharn"),
      siblings: { [SKILL]: definition(), [PHARN]: "{}" },
    },
    {
      name: "the option replaces what the preset requires",
      code: CONFIG,
      options: requiring(),
      settings: { "agent-config": { required: { agent: true } } },
      siblings: { [COMMAND]: "" },
    },
    { name: "any other file", file: "notes.md", code: CONFIG, ignoredPath: true },
  ],
  invalid: [
    {
      name: "a folder of the team's own that is not there",
      code: 'export default createConfig({ agents: ["team", "«tema»"], skills: ["«notes.md»"] });\n',
      settings: { "agent-config": { folders: { agents: { team: true, tema: true }, skills: { "notes.md": true } } } },
      siblings: { "team/a.md": agent(), "notes.md": "" },
      errors: ["tema", "notes.md"].map((folder) => ({ messageId: "missingFolder", data: { folder } })),
    },
    { name: "an empty project", code: MARKED, errors: [{ messageId: "nothingFound" }] },
    {
      name: "only files that never run",
      file: "eslint.config.mjs",
      code: MARKED,
      siblings: {
        "openspec/changes/archive/old/harness.json": "{}",
        [`node_modules/kit/${AGENT}`]: agent(),
        ".claude/skills/loose.md": agent(),
      },
      errors: [{ messageId: "nothingFound" }],
    },
    {
      name: "commands remain, the agents folder is gone",
      code: MARKED,
      options: requiring("agent"),
      siblings: { [COMMAND]: "" },
      errors: [NO_AGENT],
    },
    {
      name: "an empty agents folder",
      code: MARKED,
      options: requiring("agent"),
      siblings: { ".claude/agents/": "" },
      errors: [NO_AGENT],
    },
    {
      name: "a README is no agent",
      code: MARKED,
      options: requiring("agent"),
      siblings: { ".claude/agents/README.md": "" },
      errors: [NO_AGENT],
    },
    {
      name: "a folder is no config",
      code: MARKED,
      options: requiring("pharn"),
      siblings: { [`${PHARN}/`]: "" },
      errors: [NO_PHARN],
    },
    {
      name: "each kind that the presets require",
      code: "««export default [];»»\n",
      settings: { "agent-config": { required: { agent: true, harness: true, pharn: true } } },
      siblings: { [AGENT]: agent() },
      errors: [NO_HARNESS, NO_PHARN],
    },
  ],
});
