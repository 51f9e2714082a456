import { testRule } from "../../support/rule-tester.js";
import { AGENT, block, COMMAND, config, CONFIG, fails, passes, pinned, removes, replaces, said } from "./cases.js";

const ineffective = (code, problem, advice, rest, outcome = "it does nothing") =>
  fails(code, "ineffectiveKey", said(problem, outcome, advice), rest);

testRule("no-ineffective-keys", {
  valid: [
    passes(pinned("version: 2\ntemperature: 0")),
    passes(pinned("top_k: 2\nmodels: [a]\noptions:\n  ours: 1", "openrouter/a/b")),
    passes(pinned("disabled: true"), { options: [{ allow: ["disabled"] }] }),
  ],
  invalid: [
    fails(pinned("«maxTurns»: 3"), "misspeltKey", { key: "maxTurns", meant: "steps" }, replaces("maxTurns", "steps")),
    fails(pinned("«disabled»: yes"), "misspeltKey", { key: "disabled", meant: "disable" }),
    fails(config('«"hooks"»: {}'), "inventedKey", { key: "hooks" }, removes("hooks", ', "hooks": {}')),
    ineffective(pinned("«prompt»: p"), "The text below the frontmatter replaces `prompt`", "Move it there."),
    ineffective(
      pinned("«disallowedTools»: Bash\npermission: deny"),
      "OpenCode ignores `disallowedTools`",
      "Write the limits under `permission`.",
    ),
    ineffective(
      '{ "agents": { "a": { «"prompt"»: "p" } } }',
      "OpenCode ignores `prompt` under `agents`",
      "Move this agent under `agent`.",
    ),
    ineffective(
      block("«variant»: low"),
      "A command ignores `variant`",
      "Set it on an agent, and name that in `agent`.",
      {
        file: COMMAND,
        ...removes("variant", "variant: low\n"),
      },
    ),
    ineffective(
      pinned("«team»: a", "openrouter/a/b"),
      "OpenCode passes `team` on to `openrouter`",
      "Remove it, or move it under `options` if it is meant for the API.",
      removes("team", "team: a\n"),
      "the API may refuse the request",
    ),
    ineffective(
      pinned("«temperature»: 0 # cold", "openai/gpt-5.5"),
      "`openai/gpt-5.5` takes no `temperature`",
      "Remove it.",
      removes("temperature", "temperature: 0 "),
      "OpenCode never sends it",
    ),
  ],
});

testRule("no-custom-keys", {
  valid: [passes(pinned("thinking: {}"))],
  invalid: [fails(pinned("«team»: a"), "customKey", { key: "team" })],
});

testRule("valid-frontmatter-values", {
  valid: [passes("Explain {file:p.txt} to the user.\n")],
  invalid: [
    fails(
      "---\n---\n«{file:p.txt}»\n",
      "ineffectiveValue",
      said(
        "OpenCode fills in `{file:p.txt}` only in JSON",
        "those characters are the whole prompt",
        "Write the prompt here.",
      ),
    ),
  ],
});

const overridden = (problem) => said(problem, "this one does nothing", "Remove one of the two.");

testRule("no-overridden-setting", {
  valid: [
    passes(config('"steps": 1'), { siblings: { [AGENT]: pinned("steps: 1") } }),
    passes(pinned("steps: 2"), { siblings: { [CONFIG]: config('"steps": 1') } }),
    passes(block("agent: probe\nmodel: a/b\nsubtask: false"), { file: COMMAND, siblings: { [AGENT]: pinned("") } }),
  ],
  invalid: [
    ...[
      ["steps", "1", AGENT, pinned("steps: 2")],
      ["prompt", '"p"', AGENT, ""],
      ["steps", "1", "opencode.jsonc", config('"steps": 2')],
    ].map(([key, value, path, text]) =>
      fails(
        config(`«"${key}"»: ${value}`),
        "overriddenElsewhere",
        overridden(`\`${path}\` gives this agent its \`${key}\``),
        {
          siblings: { [path]: text },
          ...removes(key, `, "${key}": ${value}`),
        },
      ),
    ),
    fails(
      block("agent: probe\n«model»: a/b"),
      "overriddenElsewhere",
      overridden("`probe` runs as a subagent on its own model"),
      {
        file: COMMAND,
        siblings: { [AGENT]: pinned("") },
        ...removes("model", "model: a/b\n"),
      },
    ),
  ],
});

testRule("no-duplicate-agent-names", {
  valid: [
    passes(block("name: explore"), {
      siblings: { ".opencode/agents/team/probe.md": "", ".opencode/commands/explore.md": "" },
    }),
  ],
  invalid: [
    fails(
      block("name: «a»"),
      "nameTaken",
      said("`.opencode/agent/a.md` is also named `a`", "OpenCode loads only one of the two", "Rename one."),
      {
        siblings: { ".opencode/agent/a.md": "" },
      },
    ),
    fails(
      '{ "agent": { "a": {} }, "agents": { «"a"»: {} } }',
      "nameTaken",
      said("`agent` also has `a`", "OpenCode ignores this entry", "Keep one of the two."),
    ),
  ],
});

testRule("no-unresolved-agent", {
  valid: [passes(block("agent: plan"), { file: COMMAND })],
  invalid: [
    fails(
      block("agent: «oracle»"),
      "unresolvedName",
      said(
        "This project has no agent named `oracle`",
        "this command fails unless a plugin adds one",
        "Define it, or name another.",
      ),
      { file: COMMAND, siblings: { [CONFIG]: '{ "plugin": ["kit"] }' } },
    ),
  ],
});

const MAY_END = "a later OpenCode may stop reading it";
const tools = (code, rest) =>
  fails(code, "legacyShape", said("`tools` is deprecated", MAY_END, "Use `permission`."), rest);
const modes = (code, rest) =>
  fails(
    code,
    "legacyShape",
    said("`mode` is deprecated", MAY_END, 'Move each entry under `agent`, with `"mode": "primary"`.'),
    rest,
  );
const ALL = /tools[^]*(?=\n---)/u;

testRule("no-legacy-syntax", {
  valid: [passes(pinned("steps: 1\npermission: deny"))],
  invalid: [
    fails(block("«maxSteps»: 1"), "legacyName", { old: "maxSteps", current: "steps" }, { fix: ["maxSteps", "steps"] }),
    fails(
      block("steps: 2\n«maxSteps»: 1"),
      "legacyShape",
      said("`steps` replaces the deprecated `maxSteps`", "it does nothing", "Remove it."),
      removes("maxSteps", "maxSteps: 1\n"),
    ),
    tools(block("«tools»:\n  write: false # a\n  edit: false # b"), {
      fix: [ALL, "permission:\n  edit: deny # a\n  # b"],
    }),
    tools(block("«tools»: # a\n  bash: false # b\npermission:\n    edit: ask"), {
      fix: [ALL, "permission:\n    # a\n    bash: deny # b\n    edit: ask"],
    }),
    tools(block("«tools»: { patch: false }\npermission:\n  bash: ask"), {
      fix: [ALL, "permission:\n  edit: deny\n  bash: ask"],
    }),
    tools(config('«"tools"»: { "bash": false }, "permission": { "edit": "ask" }'), {
      fix: [/"tools".*"edit"/u, '"permission": { "bash": "deny", "edit"'],
    }),
    tools(block("«tools»:\n  write: true\n  edit: false"), replaces(ALL, "permission:\n  edit: deny", "permission")),
    tools(
      block("«tools»:\n  bash: true\npermission:\n  bash: ask"),
      replaces(ALL, "permission:\n  bash: ask", "permission"),
    ),
    tools(block("«tools»:\n  bash: &off false\nhidden: *off")),
    tools(block("«tools»:\n  bash: false\npermission: ask")),
    modes('{ «"mode"»: { "a": { "steps": 1 } } }', {
      fix: [/"mode.*"steps"/u, '"agent": { "a": { "mode": "primary", "steps"'],
    }),
    modes('{ «"mode"»: { "a": { "mode": "all" } }, "agent": { "b": {} } }', {
      fix: [/"mode.*"b"/u, '"agent": { "a": { "mode": "primary" }, "b"'],
    }),
    modes('{ «"mode"»: { "probe": { "steps": 1 } } }', { siblings: { [AGENT]: block("steps: 2") } }),
    fails(
      "---\n«---»\n",
      "legacyShape",
      said(
        "Modes are deprecated",
        "a later OpenCode may stop reading this one",
        "Move it to `.opencode/agents`, with `mode: primary`.",
      ),
      { file: ".opencode/mode/a.md" },
    ),
  ],
});
