import { agent, AGENT, COMMAND, definition, json, PLUGIN, SETTINGS } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const TIERS = ["opus", "sonnet", "haiku", "fable"];
const MISSING = { messageId: "missingModel", data: { example: "model: sonnet" } };

function pins(write, ...likeliest) {
  return [...new Set([...likeliest, ...TIERS])].map((model) => ({
    messageId: "pin",
    data: { model },
    output: write(model),
  }));
}

const pinned = (model) => agent(`model: ${model}`);

function missing(name, ...lines) {
  return {
    name,
    code: agent(...lines).replace("\n---", "\n«---»"),
    errors: [{ ...MISSING, suggestions: pins((model) => agent(...lines, `model: ${model}`)) }],
  };
}

function notAName(line, actual) {
  return {
    name: line,
    code: agent(line),
    errors: [{ messageId: "modelNotAName", data: { actual, example: "sonnet" }, suggestions: pins(pinned) }],
  };
}

function refusal(model) {
  return {
    model,
    outcome: "Claude Code cannot start this agent",
    advice: "Use an alias such as `sonnet`, or a `claude-…` id.",
  };
}

function unknown(name, ...likeliest) {
  return {
    name,
    code: agent(`model: «${name}»`),
    errors: [{ messageId: "unknownModel", data: refusal(name), suggestions: pins(pinned, ...likeliest) }],
  };
}

function noKeys(messageId, code, data) {
  return { name: `${messageId}: ${code.slice(0, 40)}`, code, errors: [{ messageId, data }] };
}

testRule("agent-model-declared", {
  file: AGENT,
  valid: [
    {
      name: "the settings choose a model for all subagents",
      code: agent(),
      siblings: { [SETTINGS]: json({ env: { CLAUDE_CODE_SUBAGENT_MODEL: "haiku" } }) },
    },
    ...[
      "opus # why",
      "SONNET",
      '" haiku "',
      "fable[1m]",
      "best",
      "opusplan",
      "inherit",
      "|\n  opus",
      "claude-opus-4-8[1m]",
      "claude-newtier-9",
      "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
      "claude-sonnet-4-5@20250929",
    ].map((model) => ({ name: model, code: pinned(model) })),
    { name: "a merged key", code: agent("base: &base {model: opus}", "<<: *base") },
    { name: "the last of two", code: agent("model: opsu", "model: opus") },
    { name: "a repaired block", code: definition("description: Use when: x", "model: opus") },
    { name: "a gateway's name", code: pinned("team-large"), options: [{ allow: ["team-large"] }] },
    { name: "a command", file: COMMAND, code: "Deploy.\n" },
    { name: "a project's README", file: ".claude/agents/README.md", code: "# Agents\n", ignoredPath: true },
  ],
  invalid: [
    ...[
      ["hiaku", "which does not exist"],
      ["claude-3-opus-20240229", "which is retired"],
    ].map(([model, problem]) => ({
      name: `the settings choose ${model}`,
      code: agent().replace("\n---", "\n«---»"),
      siblings: { [SETTINGS]: json({ env: { CLAUDE_CODE_SUBAGENT_MODEL: model } }) },
      errors: [{ messageId: "failingDefaultModel", data: { model, problem } }],
    })),
    noKeys("modelWithoutBlock", "«Review it.»\nmodel: opus\n"),
    noKeys("modelNotClosed", "«---»\nmodel: opus\n"),
    noKeys("modelNotClosed", "---\nmodel: opus\n\nYou review code.\n\n«---»\n"),
    noKeys("modelNotOpened", `«# Reviewer»\n${pinned("opus")}`),
    noKeys("modelOverLimit", `---\nmodel: opus\na: ${"[".repeat(200)}${"]".repeat(200)}\n«---»\n`, {
      reason: "it nests more than 100 levels deep",
    }),
    noKeys("modelUnreadable", "---\nname: a\nmodel:opus\n«---»\n"),
    {
      ...noKeys("modelWithoutBlock", "«# Agents»\n"),
      name: "a plugin's README",
      file: "kit/agents/README.md",
      siblings: PLUGIN,
    },
    missing("no key"),
    missing("a misspelt key", "modle: opus"),
    missing("a nested key", "meta:", "  model: opus"),
    missing("a key in prose", "notes: |", "  model: opus"),
    {
      name: "a key in the prompt, with CRLF and indented keys",
      code: "---\r\n  name: a # x\r\n«---»\r\nmodel: opus\r\n",
      errors: [
        {
          ...MISSING,
          suggestions: pins((model) => `---\r\n  name: a # x\r\n  model: ${model}\r\n---\r\nmodel: opus\r\n`),
        },
      ],
    },
    {
      name: "an empty block",
      code: "---\n«---»\n",
      errors: [{ ...MISSING, suggestions: pins((model) => `---\nmodel: ${model}\n---\n`) }],
    },
    {
      name: "a block in braces takes no new line",
      code: "---\n{name: a}\n«---»\n",
      errors: [{ ...MISSING, suggestions: [] }],
    },
    {
      name: "a key after stray dashes",
      code: definition("description: a «---» b", "model: opus"),
      errors: [
        {
          messageId: "modelNotRead",
          data: { because: "this `---` ends the frontmatter above it", advice: "Remove the dashes." },
        },
      ],
    },
    notAName("«model»:", "an empty value"),
    notAName("model: «~»", "null"),
    notAName("model: «5»", "5"),
    notAName("model: «true»", "true"),
    notAName("model:\n  «- opus\n  - sonnet»", "a list"),
    unknown("sonet", "sonnet"),
    unknown("sonnet-5", "claude-sonnet-5"),
    unknown("inhert", "inherit"),
    unknown("default"),
    { ...unknown("gpt-4o"), options: [{ allow: ["team-large"] }] },
    {
      name: "the anchor, quotes and comment stay",
      code: agent('model: &tier «"opsu"» # why'),
      errors: [
        {
          messageId: "unknownModel",
          data: refusal("opsu"),
          suggestions: pins((model) => agent(`model: &tier "${model}" # why`)),
        },
      ],
    },
    {
      name: "a value that an alias shares is not offered another",
      code: agent("model: &tier «opsu»", "x: *tier"),
      errors: [{ messageId: "unknownModel", data: refusal("opsu"), suggestions: [] }],
    },
    {
      name: "a comment that the repair pass folds in",
      code: definition("description: Use when: x", "model: «haiku # cheap»"),
      errors: [{ messageId: "unknownModel", data: refusal("haiku # cheap"), suggestions: [] }],
    },
    {
      name: "an explicit key",
      code: agent("? «model»"),
      errors: [
        {
          messageId: "modelNotAName",
          data: { actual: "an empty value", example: "sonnet" },
          suggestions: pins(pinned),
        },
      ],
    },
    notAName("? model\n: «[opus]»", "a list"),
    {
      name: "only models that the project allows are offered",
      code: agent("model: «gpt-4o»"),
      siblings: { [SETTINGS]: json({ availableModels: ["haiku"] }) },
      errors: [
        {
          messageId: "unknownModel",
          data: refusal("gpt-4o"),
          suggestions: [{ messageId: "pin", data: { model: "haiku" }, output: pinned("haiku") }],
        },
      ],
    },
    {
      name: "an anchor that an alias needs is not replaced",
      code: agent("model: &a «[opus]»", "x: *a"),
      errors: [{ messageId: "modelNotAName", data: { actual: "a list", example: "sonnet" }, suggestions: [] }],
    },
    {
      name: "no key is added to a swallowed prompt",
      code: "---\nname: a\n\n## Context\nStatus: !`git status`\n«---»\n",
      errors: [{ ...MISSING, suggestions: [] }],
    },
  ],
});
