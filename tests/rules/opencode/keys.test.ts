import { testRule } from "../../support/rule-tester.js";
import { AGENT, block, COMMAND, config, CONFIG, fails, passes, pinned, removes, renames, replaces } from "./cases.js";

const dead = (code, key, where, advice, rest) =>
  fails(code, "deadKey", { key, where: where && ` ${where}`, result: "it does nothing", advice }, rest);

testRule("no-ineffective-keys", {
  valid: [
    passes(pinned("version: 2\ntemperature: 0")),
    passes(pinned("top_k: 2\nmodels: [a]\noptions:\n  ours: 1", "openrouter/a/b")),
    passes(pinned("disabled: true"), { options: [{ allow: ["disabled"] }] }),
  ],
  invalid: [
    fails(pinned("«maxTurns»: 3"), "misspeltKey", { key: "maxTurns", meant: "steps" }, renames("maxTurns", "steps")),
    fails(pinned("«disabled»: yes"), "misspeltKey", { key: "disabled", meant: "disable" }),
    fails(config('«"hooks"»: {}'), "inventedKey", { key: "hooks" }, removes("hooks", ', "hooks": {}')),
    dead(pinned("«prompt»: p"), "prompt", "in frontmatter", "Move its text below the frontmatter."),
    fails(
      pinned("«disallowedTools»: Bash\npermission: deny"),
      "inventedKey",
      { key: "disallowedTools" },
      removes("disallowedTools", "disallowedTools: Bash\n"),
    ),
    dead(pinned("«bash»: allow"), "bash", "", "Write the limits under `permission`."),
    dead('{ "agents": { "a": { «"prompt"»: "p" } } }', "prompt", "under `agents`", "Move this agent under `agent`."),
    dead(block("«variant»: low"), "variant", "in a command", "Set it on an agent, and name that in `agent`.", {
      file: COMMAND,
      ...removes("variant", "variant: low\n"),
    }),
    fails(
      pinned("«team»: a", "openrouter/a/b"),
      "forwardedKey",
      { key: "team", provider: "openrouter" },
      removes("team", "team: a\n"),
    ),
    dead(
      pinned("«temperature»: 0 # cold", "openai/gpt-5.5"),
      "temperature",
      "on `openai/gpt-5.5`",
      "Remove it.",
      removes("temperature", "temperature: 0 "),
    ),
  ],
});

testRule("no-custom-keys", {
  valid: [passes(pinned("thinking: {}"))],
  invalid: [fails(pinned("«team»: a"), "customKey", { key: "team" })],
});

testRule("no-ineffective-placeholder", {
  valid: [passes("Explain {file:p.txt} to the user.\n")],
  invalid: [fails("---\n---\n«{file:p.txt}»\n", "placeholderAsPrompt", { placeholder: "{file:p.txt}" })],
});

const overridden = (by, key) => ({ by, what: `\`${key}\``, result: "it does nothing here" });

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
      fails(config(`«"${key}"»: ${value}`), "overridden", overridden(`\`${path}\``, key), {
        siblings: { [path]: text },
        ...removes(key, `, "${key}": ${value}`),
      }),
    ),
    fails(block("agent: probe\n«model»: a/b"), "overridden", overridden("The subagent `probe`", "model"), {
      file: COMMAND,
      siblings: { [AGENT]: pinned("") },
      ...removes("model", "model: a/b\n"),
    }),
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
      { rival: "`.opencode/agent/a.md`", name: "a", outcome: "OpenCode loads only one of the two" },
      {
        siblings: { ".opencode/agent/a.md": "" },
      },
    ),
    fails('{ "agent": { "a": {} }, "agents": { «"a"»: {} } }', "nameTaken", {
      rival: "An entry under `agent`",
      name: "a",
      outcome: "OpenCode uses only that one",
    }),
  ],
});

const COMMAND_FAILS = "OpenCode fails every call to this command";

testRule("require-named-agent", {
  valid: [passes(block("agent: probe"), { file: COMMAND, siblings: { [AGENT]: "" } })],
  invalid: [
    fails(
      block("agent: «prboe»"),
      "missingAgent",
      { noun: "agent", name: "prboe", outcome: COMMAND_FAILS, advice: "Use `probe`." },
      {
        file: COMMAND,
        siblings: { [AGENT]: "" },
        ...replaces("prboe", "probe"),
      },
    ),
    fails(
      block("agent: «plan»"),
      "missingAgent",
      { noun: "agent", name: "plan", outcome: COMMAND_FAILS, advice: "It is disabled, so name another." },
      {
        file: COMMAND,
        siblings: { [CONFIG]: '{ "agent": { "plan": { "disable": true } } }' },
      },
    ),
  ],
});

testRule("no-unresolved-agent", {
  valid: [passes(block("agent: plan"), { file: COMMAND })],
  invalid: [
    fails(
      block("agent: «oracle»"),
      "unresolvedName",
      { noun: "agent", name: "oracle", outcome: COMMAND_FAILS, advice: "Define it, or name another." },
      { file: COMMAND, siblings: { [CONFIG]: '{ "plugin": ["kit"] }' } },
    ),
  ],
});

const tools = (code, rest) => fails(code, "deprecated", { old: "tools", advice: "Use `permission`." }, rest);
const modes = (code, rest) =>
  fails(code, "deprecated", { old: "mode", advice: 'Move each entry under `agent`, with `"mode": "primary"`.' }, rest);
const ALL = /tools[^]*(?=\n---)/u;

testRule("no-legacy-syntax", {
  valid: [passes(pinned("steps: 1\npermission: deny"))],
  invalid: [
    fails(block("«maxSteps»: 1"), "legacyName", { old: "maxSteps", current: "steps" }, { fix: ["maxSteps", "steps"] }),
    fails(
      block("steps: 2\n«maxSteps»: 1"),
      "deprecated",
      { old: "maxSteps", advice: "`steps` replaces it here, so remove it." },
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
      "deprecated",
      { old: ".opencode/mode", advice: "Move this file to `.opencode/agents`, with `mode: primary`." },
      { file: ".opencode/mode/a.md" },
    ),
  ],
});
