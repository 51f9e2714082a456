import fc from "fast-check";

/** Seeded, so that CI is repeatable. `FUZZ=100 npx vitest run tests/properties` runs a hundred times as many. */
export function runs(count) {
  return { seed: Number(process.env.SEED ?? 1), numRuns: count * Number(process.env.FUZZ ?? 1) };
}

const pick = (...choices) => fc.constantFrom(...choices);

// prettier-ignore
const KEYS = [
  "name", "description", "model", "effort", "tools", "disallowedTools", "allowed-tools", "color", "skills", "context",
  "agent", "hooks", "argument-hint", "memory", "experimental", "modle", "max_turns", "temperature", "notes", "k1",
  "__proto__", '"model"', "<<",
];

// prettier-ignore
const VALUES = [
  "", "probe", "opus", "opsu", "inherit", "sonnet-5", "claude-haiku-4-5", "claude-opus-4-1", "claude-opus-4-5", "xhigh",
  "hgih", "fork", "explore", "blue", "bleu", "#ff0000", "7", "true", "~", "Read, grep", "read", "[Read, LS]", "*",
  "Bash(git:*)", "Read # not Bash", "opus # why", '"opus" # why', "'opus'", "Use when: x", "Fix issue #12 now",
  "Examples:", "[a] [b]", "{a: b}", "{cacheTTL: 1h}", "*bold* text", "&a opus", "*a", "!important note", "@bot", "- a",
  '"a" and "b"', '"unclosed', "it's: C:\\dir \"q\"", "a --- b", "確認 🔍: x", "|\n  text", ">-\n  folded\n  text",
  "one\n  two", "one\ntwo", "\n  - Read\n  - grep", "\n\t- Read", "\n  Stpo: []", "\n  Stop:\n    - command: x",
  "\n  PreToolUse:\n    - matchr: bash\n      hooks:\n        - type: command\n          command: x",
];

const line = fc.oneof(
  {
    weight: 12,
    arbitrary: fc
      .tuple(pick(...KEYS), pick(": ", ": ", ": ", ": ", ": ", ":  ", ":"), pick(...VALUES))
      .map((parts) => parts.join("")),
  },
  { weight: 1, arbitrary: pick("", "# a comment", "# inherit: a reason", "# ---- tools ----", "  indented", "...") },
);

export const BODY = "\nThe prompt:  \n\n---\n\ntext # kept\n";

/** Frontmatter as people get it nearly right, above a prompt that no fix may touch. */
export const definitionText = fc
  .record({
    before: pick("", "", "", "", "\uFEFF", "\n", "# Title\n"),
    lines: fc.array(line, { maxLength: 6 }),
    lineBreak: pick("\n", "\r\n"),
  })
  .map(({ before, lines, lineBreak }) =>
    `${before}---\n${lines.map((text) => `${text}\n`).join("")}---\n${BODY}`.replaceAll("\n", lineBreak),
  );

const junk = (syntax) =>
  fc
    .array(fc.oneof(pick(...syntax), fc.string({ unit: "binary", maxLength: 2 })), { maxLength: 40 })
    .map((parts) => parts.join(""));
const YAML_SYNTAX = [
  ..."\n\n\n\r\t :-?,[]{}#&*!|>'\"%@`\\\0\u2028\uFEFF",
  ": ",
  "- ",
  "\n  ",
  "---",
  "...",
  "<<",
  "!!str ",
  "model",
  "tools",
  "a",
];
const JSON_SYNTAX = [
  ...'{}[]{}[],,::""\' \n\t\\-1.e\uFEFF',
  "//",
  "/*",
  "*/",
  "null",
  '"models"',
  '"stages"',
  '"stepAgents"',
  '"__proto__"',
];

export const junkDefinition = fc
  .tuple(pick("---\n", "---\n", "---\r\n", ""), junk(YAML_SYNTAX), pick("\n---\n", "\n---\n", "---", ""))
  .map((parts) => parts.join(""));
export const junkJson = junk(JSON_SYNTAX);

const oddValue = pick(null, true, 0, 1.5, -1, "", "nope", [], {}, ["review"]);
const either = (...usual) => fc.oneof({ weight: 6, arbitrary: fc.oneof(...usual) }, { weight: 1, arbitrary: oddValue });

/** An object with some of the given members, in any order. */
function someOf(members) {
  const entries = fc.shuffledSubarray(Object.keys(members), { maxLength: Math.min(4, Object.keys(members).length) });
  return entries.chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, members[key]]))));
}

const agentId = pick("claude-cli", "copilot-cli", "gemini-cli", "vscode-chat", "claude", "local-llm");
const ceilings = someOf({
  maxCostUsd: either(pick(5)),
  maxCostUSD: pick(9),
  maxAiCredits: pick(10),
  maxTokens: pick(100),
});
const harnessEntry = either(
  agentId,
  someOf({
    agent: either(agentId),
    dispatch: either(pick("cli", "vscode-chat")),
    model: either(pick("opus")),
    modle: pick("opus"),
    effort: either(pick("high", "hgih")),
    budget: either(ceilings),
  }),
);
const harness = someOf({
  stepAgents: either(someOf({ apply: harnessEntry, review: harnessEntry, aply: harnessEntry, git: harnessEntry })),
  taskAgents: either(someOf({ 1.2: harnessEntry, x: harnessEntry })),
  autonomyLevel: either(pick("assisted", "autonomous", "asisted")),
  budget: either(ceilings),
  supervisor: either(
    someOf({ mode: pick("act", "of"), fallback: someOf({ apply: fc.uniqueArray(agentId, { maxLength: 2 }) }) }),
  ),
  skipStages: oddValue,
  timout: oddValue,
});

const pharnEntry = either(
  fc.record({ model: pick("opus", "sonnet", "opus-4-8", "sonnet-5", "Opus"), effort: pick("high", "max") }),
  someOf({ model: either(pick("opus")), effort: either(pick("HIGH")), efort: pick("low") }),
);
const pharnStages = someOf({ default: pharnEntry, plan: pharnEntry, Plan: pharnEntry, test: pharnEntry });
const pharn = someOf({
  skillsVersion: either(pick("6.1.0", "7.22.0")),
  seam: oddValue,
  models: either(someOf({ default: pharnEntry, stages: either(pharnStages), stage: pharnStages })),
});

function saved(value) {
  return fc
    .tuple(value, pick(0, 2, 4, "\t"), pick("\n", "\r\n"))
    .map(([config, indent, lineBreak]) => `${JSON.stringify(config, null, indent)}\n`.replaceAll("\n", lineBreak));
}

export const harnessText = saved(harness);
export const pharnText = saved(pharn);

// prettier-ignore
const SLIPS = {
  keys: [
    "model", "modle", "model1", "Hooks", "hooks", "hook", "tools", "Tools", "allowed-tools", "disallowed-tools",
    "disallowedTools", "deniedTools", "thinking_budget", "temperature", "initialPrompt", "permissionMode", "? model\n",
  ],
  values: [
    "opus", "opsu", "inherit", "claude-opus-4-1", "claude-3-opus", "opus # why", "8000", "[lint]", "&a [opus]", "*a", "a: b",
    "Read", "read", "Shell", "codebase", "NotebookRead", "Workflow", "Bash(rm *)", "Bash (rm *)", "{Read: true}",
    "{preToolUse: ./guard.sh}", "{PreToolUse: [{matchr: [a], hooks: []}]}",
    "{PreToolUse: [{hooks: [{type: command, command: x, timout: 5s}]}]}",
  ],
};

/** An agent with a name and a description, whose other keys and values may be wrong for each other. */
export const nearlySoundAgent = fc
  .tuple(
    pick("name: a", "name: a", "name: a #1: b", "name: !a:b c"),
    pick("description: d", "description: d", "description: #1", "description: a: b"),
    fc.array(
      fc.oneof(
        line,
        fc.tuple(pick(...SLIPS.keys), pick(...SLIPS.values)).map((pair) => pair.join(": ")),
      ),
      { maxLength: 3 },
    ),
  )
  .map((lines) => `---\n${lines.flat().join("\n")}\n---\n${BODY}`);
