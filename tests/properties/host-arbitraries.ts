// Files of Gemini CLI, OpenCode, Copilot and Codex as people get them nearly right.
import fc from "fast-check";
import { BODY } from "./arbitraries.js";

const pick = (...choices) => fc.constantFrom(...choices);

/** Some of the keys, in any order, each with one of its own values or now and then an odd one. */
function entriesOf(table, odd, maxLength = 5) {
  const entry = (key) =>
    fc.tuple(
      fc.constant(key),
      fc.oneof({ weight: 5, arbitrary: pick(...table[key]) }, { weight: 1, arbitrary: pick(...odd) }),
    );
  const keys = Object.keys(table);
  return fc
    .shuffledSubarray(keys, { maxLength: Math.min(maxLength, keys.length) })
    .chain((some) => fc.tuple(...some.map(entry)));
}

const saved = (text) =>
  fc
    .tuple(pick("", "", "", "\uFEFF"), text, pick("\n", "\r\n"))
    .map(([bom, content, lineBreak]) => bom + content.replaceAll("\n", lineBreak));

// prettier-ignore
const ODD_YAML = [
  "", "7", "~", "a: b", "x # why", "'it's'", '"a"# c', '"one\ntwo"', "one\ntwo", "[\na\n]", "[a] [b]", "{a: b}", "&a x", "*a",
  "!foo x", "!!str x", "@bot", "|\n  text", "\n\t- a", "確認 🔍: x", "2024-01-01",
];

function markdown(table) {
  const keys = { name: ["probe", "Probe"], description: ["d", "d", "Use when: x", "Fix #12 now"], ...table };
  const lines = entriesOf(keys, ODD_YAML).map((entries) => entries.map((pair) => `${pair.join(": ")}\n`).join(""));
  return saved(
    fc.tuple(pick("", "", "", "", "\n"), lines).map(([before, block]) => `${before}---\n${block}---\n${BODY}`),
  );
}

// prettier-ignore
export const geminiAgent = markdown({
  model: ["pro", "flsh", "sonnet", "inherit", "gemini-3-flash"],
  tools: ["glob, search_file_content", "[Read, glob]", "[search_file_content, grep_search]", "\n  - grep_search\n  - search_file_content", "[\nglob,\nBash\n]"],
  maxTurns: ["5"], max_turns: ["9", "0"], displayName: ["A: b"], display_name: ["A: b"], temperature: ["0.2"], color: ["blue"],
  mcpServers: ["{}"], mcp_servers: ["{ db: { includeTools: [a] } }"], kind: ["locl", "remote"],
});

// prettier-ignore
export const opencodeDefinition = markdown({
  model: ["anthropic/claude-sonnet-4-6", "sonnet", "inherit"], mode: ["subagent", "subagnt"], agent: ["biuld"],
  tools: ["Read, Grep", "{ bash: false }", "\n  write: false # why\n  edit: true", "\n  bash: false", "{\nbash: false\n}"],
  permission: ["\n  write: deny", '\n  bash:\n    "rm *": deny\n    "*": allow', "{ edit: false }", "\n  bash:\n    *: deny", "{\nedit: deny\n}"],
  maxSteps: ["5"], steps: ["5"], disabled: ["true"], variant: ["hgih"], color: ["blue"], temperature: ["0.2"],
});

// prettier-ignore
export const copilotDefinition = markdown({
  model: ["claude-haiku-5.5", "sonnet", "inherit", "[a, b]"], target: ["vscode", "github-copilot", "vs-code"],
  tools: ["[read, Grep]", "Read, Grep", "[codebase, runCommands]", "\n\t- read"], infer: ["false", '"false"', "False"],
  "user-invocable": ['"false"'], mode: ["agent"], agent: ["agnt"], applyTo: ["**/*.ts", '"*.{a,b}"', "[a]"], globs: ["a"],
  "reasoning-effort": ["hgih"], effort: ["high"], handoffs: ["\n  - label: Next: test\n    agent: agent"],
});

// prettier-ignore
export const skill = markdown({
  model: ["opus"], "allowed-tools": ["Read"], "argument-hint": ["[a]", "[a] [b]"], "user-invocable": ["yes"], metadata: ["x"],
});

const ODD_JSON = [null, true, 0, "", "nope", [], {}];
const objectOf = (table) => entriesOf(table, ODD_JSON).map(Object.fromEntries);
const json = (value) =>
  saved(fc.tuple(value, pick(0, 2, "\t")).map(([config, indent]) => `${JSON.stringify(config, null, indent)}\n`));

// prettier-ignore
const geminiOverride = objectOf({
  model: ["pro"], modelConfig: [{ model: "sonnet" }, { modle: "pro" }], runConfig: [{ max_turns: 2 }], enabeld: [false], tools: [[]],
});
export const geminiSettings = json(
  fc.record({
    agents: fc.record({
      overrides: fc.dictionary(pick("generalist", "generalst", "probe"), geminiOverride, { maxKeys: 2 }),
    }),
    modelConfigs: fc.record({ customOverrides: fc.array(geminiOverride, { maxLength: 1 }) }),
  }),
);

// prettier-ignore
const opencodeEntry = objectOf({
  model: ["anthropic/claude-sonnet-4-6", "sonnet"], mode: ["subagnt"], maxSteps: [5], steps: [5], disabled: [true], template: ["t"],
  tools: [{ bash: false }, { write: true, edit: false }, ["read"]], permission: [{ write: "deny" }, { edit: false }],
});
export const opencodeSettings = json(
  fc.dictionary(
    pick("agent", "agents", "mode", "command"),
    fc.dictionary(pick("one", "build"), opencodeEntry, { maxKeys: 2 }),
    { maxKeys: 2 },
  ),
);

// prettier-ignore
const server = objectOf({
  type: ["local", "stdio", "http", "htp"], command: ["npx", "npx -y db"], args: [["-y"], "-y"], url: ["https://example.com"],
  tools: [["*"], "*"], env: [{ TOKEN: "$TOKEN" }], comand: ["npx"],
});
export const mcpServers = json(
  fc.dictionary(pick("mcpServers", "servers"), fc.dictionary(pick("db", "web"), server, { maxKeys: 2 }), {
    maxKeys: 2,
  }),
);

const ODD_TOML = ["7", '""', "true", "[]", "{}", '"x" # why', '"""\ntext\n"""', "bare"];
const tomlLines = (table) =>
  entriesOf(table, ODD_TOML).map((entries) => entries.map((pair) => `${pair.join(" = ")}\n`).join(""));

// prettier-ignore
const CODEX_KEYS = {
  description: ['"d"'], model: ['"gpt-5"', '"sonnet"', '"inherit"'], model_reasoning_effort: ['"high"', '"hgih"'],
  reasoning_effort: ['"high"'], sandbox_mode: ['"read-only"', '"readonly"'], tools: ['["a"]'], modle: ['"a"'],
};
export const CODEX_PROMPT = 'developer_instructions = """\nThe prompt:  \n# kept\n"""\n';
export const codexAgent = saved(tomlLines({ name: ['"probe"'], ...CODEX_KEYS }).map((lines) => lines + CODEX_PROMPT));
export const codexSettings = saved(
  fc
    .tuple(
      tomlLines(CODEX_KEYS),
      tomlLines({ max_threads: ["4"], max_depth: ["2"], max_thread: ["4"], default_subagent_model: ['"sonnet"'] }),
      tomlLines({ description: ['"d"'], config_file: ['"gone.toml"'], model: ['"gpt-5"'] }),
    )
    .map(([top, agents, role]) => `${top}[agents]\n${agents}[agents.helper]\n${role}`),
);

export const junkToml = fc
  .array(
    fc.oneof(
      pick(..."\n\n\r\t =.,[]{}#\"'\\\0\uFEFF", " = ", '"""', "[agents]", "model", "name", "1"),
      fc.string({ unit: "binary", maxLength: 2 }),
    ),
    { maxLength: 30 },
  )
  .map((parts) => parts.join(""));

// prettier-ignore
export const cursorDefinition = markdown({
  model: ["composer-2.5", "opus", "inherit", '"composer-2.5"'], readonly: ["true", "true # why"], read_only: ["true"],
  tools: ["Read, Grep", "\n  - Read"], alwaysApply: ["false", "True"], Globs: ["*.ts"],
  globs: ['["a/**", "b/**"]', "*.ts *.tsx", "\n- a/**", "\n  - a/**", "null"],
});

const hook = pick({ command: "./gone.sh" }, { command: "ls", matcher: "Bash", timeout: 5000 }, { comand: "ls" }, "ls");
export const hooks = saved(
  fc
    .dictionary(pick("preToolUse", "PreToolUse", "stop", "Stop", "onSave"), fc.array(hook, { maxLength: 2 }))
    .map((events) => `${JSON.stringify({ version: 1, hooks: events }, null, 2)}\n`),
);

const linesOf = (...choices) =>
  saved(fc.shuffledSubarray(choices, { minLength: 1 }).map((lines) => `${lines.join("\n")}\n`));

export const codexRules = linesOf(
  'prefix_rule(pattern = ["git push"], decision = "forbidden")',
  'prefix_rule(pattern = ["rm", "*"], decision = "deny")',
  'prefix_rule(pattern = ["ls"]) # why',
);
export const geminiCommand = linesOf('description = "d"', 'prompt = "Tidy $ARGUMENTS"', 'promt = "x"', "model = 7");
export const geminiPolicy = linesOf(
  '[[rule]]\ntoolName = "Bash"\ndecision = "deny"\npriority = 1',
  '[[rules]]\ntoolName = "glob"',
  '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "rm *"\ndecision = "dney"',
);
export const ignoreLines = linesOf("a/", "!a/b", "*.{pem,key}", "x # why", "# why", "./x");
