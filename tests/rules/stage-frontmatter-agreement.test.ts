import { definition, PHARN, pharnCommands } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const path = (name) => `.claude/commands/pharn-${name}.md`;
const PLAN = path("plan");
const OPUS = definition("model: opus", "effort: high");

const DEFAULT = '"default": { "model": "sonnet", "effort": "high" }';
const PLAN_ON_OPUS = '"plan": { "model": "opus", "effort": "high" }';

function config(entries = [DEFAULT], skillsVersion = "7.22.0") {
  return `{
  "skillsVersion": "${skillsVersion}",
  "models": {
    "stages": {
      ${entries.join(",\n      ")}
    }
  }
}`;
}

const mark = (text, word) => text.replace(`"${word}"`, "«$&»");

/** An install on `sonnet` at `high`, with these files changed, and without those given as `null`. */
function install(changes = {}) {
  return Object.fromEntries(Object.entries({ ...pharnCommands(), ...changes }).filter(([, text]) => text !== null));
}

const WITHOUT_LATE_STAGES = install({ [path("triage")]: null, [path("supervise")]: null });

function command(name, code, { file = PLAN, entries = [DEFAULT, PLAN_ON_OPUS], ...rest } = {}) {
  return { name, file, code, siblings: { [PHARN]: config(entries) }, ...rest };
}

function commandDiffers(field, expected, source, actual, output) {
  return {
    messageId: "commandDiffers",
    data: { field, expected, source, actual },
    suggestions: [{ messageId: "followBlock", data: { field, expected }, output }],
  };
}

function blockDiffers(field, expected, source, actual, value, output) {
  return {
    messageId: "blockDiffers",
    data: { stage: "plan", command: "pharn-plan.md", field, expected, source, actual },
    suggestions: output ? [{ messageId: "followCommand", data: { stage: "plan", field, value }, output }] : [],
  };
}

const missingCommand = (stage, file) => ({ messageId: "missingCommand", data: { stage, command: file } });

testRule("stage-frontmatter-agreement", {
  file: PHARN,
  valid: [
    {
      name: "a team's own command under the name of a later stage",
      code: config([DEFAULT], "6.25.0"),
      siblings: { ...WITHOUT_LATE_STAGES, [path("triage")]: definition("description: Ours") },
    },
    { name: "all agree", code: config([DEFAULT, PLAN_ON_OPUS]), siblings: install({ [PLAN]: OPUS }) },
    {
      name: "a sibling with a byte order mark, CRLF and quotes",
      code: config(),
      siblings: install({
        [PLAN]: `\uFEFF${definition('model: "sonnet"', "effort: 'high'").replaceAll("\n", "\r\n")}`,
      }),
    },
    { name: "an install before the late stages", code: config([DEFAULT], "6.35.0"), siblings: WITHOUT_LATE_STAGES },
    { name: "an install of unknown age", code: config([DEFAULT], "main"), siblings: WITHOUT_LATE_STAGES },
    {
      name: "files that are no product command",
      code: config(),
      siblings: install({
        [path("dev-plan")]: OPUS,
        [path("x/pharn-plan")]: OPUS,
        ".claude/commands/pharn.md": OPUS,
        [path("ship-quick")]: definition("model_tier: opus"),
      }),
    },
    { name: "no block", code: '{ "models": null }' },
    { name: "an invalid block", code: config([DEFAULT, '"plan": {}']), siblings: install({ [PLAN]: OPUS }) },
    command("a command that agrees", definition("model_tier: sonnet", "# Why.", "model: opus", "effort: high")),
    command("a command under an invalid block", OPUS, { entries: [DEFAULT, '"deploy": {}'] }),
    command("a maintainer's command", OPUS, { file: path("dev-build") }),
    { name: "a command without a config", file: PLAN, code: OPUS },
  ],
  invalid: [
    command("an id is not its alias", definition("model: «claude-opus-5»", "effort: high"), {
      errors: [commandDiffers("model", "opus", "the `plan` entry", 'has "claude-opus-5"', OPUS)],
    }),
    command("a command without `effort`", "---\nmodel: sonnet\n«---»\n", {
      file: path("test"),
      errors: [
        commandDiffers("effort", "high", "`default`", "has no `effort`", "---\nmodel: sonnet\neffort: high\n---\n"),
      ],
    }),
    ...["«# Plan»\n", "«---»\nmodel: opus\neffort: high\n"].map((code) =>
      command(`one finding for ${JSON.stringify(code)}`, code, {
        errors: [
          { messageId: "noFrontmatterHere", data: { model: "opus", effort: "high", source: "the `plan` entry" } },
        ],
      }),
    ),
    command("an unmapped command", definition("«model»:", "description: Tests", "effort: low"), {
      file: path("ac-test"),
      errors: [
        {
          messageId: "unmappedHere",
          data: { key: "model" },
          suggestions: [{ messageId: "removePins", output: definition("description: Tests") }],
        },
      ],
    }),
    {
      name: "an entry differs",
      code: mark(config([DEFAULT, PLAN_ON_OPUS]), "opus"),
      siblings: install(),
      errors: [
        blockDiffers(
          "model",
          "opus",
          "the `plan` entry",
          'has "sonnet"',
          "sonnet",
          config([DEFAULT, PLAN_ON_OPUS.replace("opus", "sonnet")]),
        ),
      ],
    },
    {
      name: "a stage that falls to `default` gets an entry",
      code: mark(config(), "sonnet"),
      siblings: install({ [PLAN]: OPUS }),
      errors: [blockDiffers("model", "sonnet", "`default`", 'has "opus"', "opus", config([DEFAULT, PLAN_ON_OPUS]))],
    },
    {
      name: "a value that the block cannot hold",
      code: mark(config(), "high"),
      siblings: install({ [PLAN]: definition("model: sonnet", "effort: 3") }),
      errors: [blockDiffers("effort", "high", "`default`", "has 3")],
    },
    {
      name: "one finding for a command without frontmatter",
      code: mark(config(), "default"),
      siblings: install({ [PLAN]: `\n${OPUS}` }),
      errors: [
        {
          messageId: "noFrontmatterThere",
          data: { stage: "plan", command: "pharn-plan.md", model: "sonnet", effort: "high", source: "`default`" },
        },
      ],
    },
    {
      name: "`pharn-dev.md` is a product command",
      code: mark(config(), "stages"),
      siblings: install({ [path("dev")]: definition("effort: low") }),
      errors: [{ messageId: "unmappedThere", data: { command: "pharn-dev.md", key: "effort" } }],
    },
    {
      name: "a missing command",
      code: mark(config(), "stages"),
      siblings: install({ [path("test")]: null }),
      errors: [missingCommand("ac-test", "pharn-test.md")],
    },
    {
      name: "an install new enough for one late stage",
      code: mark(config([DEFAULT], "7.8.2"), "stages"),
      siblings: WITHOUT_LATE_STAGES,
      errors: [missingCommand("triage", "pharn-triage.md")],
    },
    {
      name: "an entry makes a late stage required",
      code: mark(config([DEFAULT, PLAN_ON_OPUS.replace("plan", "supervise")], "main"), "supervise"),
      siblings: WITHOUT_LATE_STAGES,
      errors: [missingCommand("supervise", "pharn-supervise.md")],
    },
    {
      name: "a command that is a folder",
      code: mark(config(), "stages"),
      siblings: install({ [PLAN]: null, [`${PLAN}/`]: "" }),
      errors: [
        { messageId: "unreadableCommand", data: { stage: "plan", command: "pharn-plan.md", reason: "it is a folder" } },
      ],
    },
    {
      name: "no product command is one finding",
      code: mark(config(), "stages"),
      siblings: { [path("dev-plan")]: OPUS },
      errors: [{ messageId: "noCommands" }],
    },
    {
      name: "a pin in a command whose stage came later",
      code: mark(config([DEFAULT], "6.25.0"), "stages"),
      siblings: install({ [path("supervise")]: null }),
      errors: [{ messageId: "unmappedThere", data: { command: "pharn-triage.md", key: "model" } }],
    },
    ...[
      ["«model: opus» # why", 'the model "opus # why"'],
      ["«model:\n  opus»", "no model"],
      ['«"model": opus»', "no model"],
      ["«model : opus»", "no model"],
    ].map(([line, found]) =>
      command(`PHARN misreads ${line}`, definition(line, "effort: high"), {
        errors: [{ messageId: "misread", data: { field: "model", found, expected: "opus" } }],
      }),
    ),
  ],
});
