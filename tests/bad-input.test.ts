import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { findingsIn, rulesIn, runCommand } from "./support/command.js";
import { agent, AGENT, definition, GLOBAL_HARNESS, json, PHARN, SETTINGS, SKILL } from "./support/fixtures.js";
import { createProject, lint } from "./support/project.js";

const BIN = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const binary = Buffer.from(Array.from({ length: 4096 }, (_, index) => (index * 131) % 256));
const nested = (open, close, depth) => open.repeat(depth) + close.repeat(depth);
const aliasBomb = Array.from(
  { length: 30 },
  (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level},`.repeat(9)}]`,
);
const mergeBomb = Array.from(
  { length: 30 },
  (_, level) => `l${level + 1}: &l${level + 1} {<<: [${`*l${level},`.repeat(9)}]}`,
);

/** Each is a name, the file's place, its content, and what its own finding must say. */
const BAD_FILES = [
  ["an empty agent", AGENT, "", /is empty/u],
  ["an empty skill", SKILL, "", /is empty/u],
  ["a binary agent", AGENT, binary, /binary or UTF-16/u],
  ["a UTF-16 agent", AGENT, utf16(agent("model: opus")), /binary or UTF-16/u],
  ["a big-endian UTF-16 skill", SKILL, utf16(definition("model: opus")).swap16(), /binary or UTF-16/u],
  ["an alias bomb", AGENT, agent("l0: &l0 x", ...aliasBomb), /aliases expand/u],
  ["a merge bomb", AGENT, agent("l0: &l0 {a: 1}", ...mergeBomb), /aliases expand/u],
  ["an alias that holds itself", AGENT, agent("x:", "  y: &a [*a]"), /names no anchor/u],
  ["flow lists 20,000 deep", AGENT, agent(`x: ${nested("[", "]", 20_000)}`), /levels deep/u],
  ["flow mappings 10,000 deep", AGENT, agent(`x: ${nested("{a: ", "}", 10_000)}`), /levels deep/u],
  ["block lists 20,000 deep", AGENT, agent("x:", `${"- ".repeat(20_000)}a`), /levels deep/u],
  ["lists just over the depth limit", AGENT, agent(`x: ${nested("[", "]", 150)}`), /levels deep/u],
  ["5 MB of frontmatter", AGENT, agent(`x: ${"a".repeat(5e6)}`), /longer than 100000/u],
  ["a 10 MB body that is never closed", SKILL, `---\nmodel: opus\n${"word\n".repeat(2e6)}`, /never closed/u],
  ["an empty harness file", GLOBAL_HARNESS, "", /is empty/u],
  ["a binary config", PHARN, binary, /binary or UTF-16/u],
  ["a UTF-16 harness file", GLOBAL_HARNESS, utf16("{}"), /binary or UTF-16/u],
  ["JSON lists 100,000 deep", GLOBAL_HARNESS, `{"steps":${nested("[", "]", 100_000)}}`, /levels deep|longer than/u],
  ["JSON objects 5,000 deep", PHARN, `${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`, /levels deep/u],
  ["20 MB of JSON", PHARN, `{"a":"${"a".repeat(2e7)}"}`, /longer than/u],
  ["`__proto__` as a stage", GLOBAL_HARNESS, '{"stepAgents":{"__proto__":"claude-cli"}}', /__proto__/u],
  ["`constructor` as an agent", GLOBAL_HARNESS, json({ stepAgents: { apply: "constructor" } }), /constructor/u],
  ["`constructor` as a top-level key", GLOBAL_HARNESS, json({ constructor: {} }), /constructor/u],
  ["a model under `__proto__`", AGENT, agent("__proto__:", "  model: opus"), /has no `model`/u],
  ["`constructor` as a hook event", AGENT, agent("model: opus", "hooks:", "  constructor: []"), /constructor/u],
  ["`toString` as a tool", AGENT, agent("model: opus", "tools: Read, toString"), /toString/u],
].map(([name, place, content, cause], index) => ({ name, path: `case-${index}/${place}`, content, cause }));

/** Lines that would take minutes under a regular expression or a loop that is quadratic in them. */
const LONG_LINES = [
  " ",
  "\t",
  "a",
  "#",
  " #",
  "-",
  "(",
  "[",
  '"',
  "'",
  ":",
  ": ",
  ",",
  "a,",
  "*",
  "_",
  "\\",
  "&",
  "|",
].flatMap((unit) => {
  const run = unit.repeat(90_000 / unit.length);
  return [
    ...["description", "model", "tools"].map((key) => agent(`${key}: x${run}!`)),
    agent("broken: a: b", `description: "${run}x`),
    `---${run}`,
    `${run}\n${agent()}`,
    `${agent()}${unit.repeat(1e6)}`,
  ];
});

describe("under a 512 MB heap", () => {
  const largePrompt = `large/${AGENT}`;
  let root;

  // The time cap is there to turn a hang into a failure. A sound run takes a small part of it.
  const run = (...args) =>
    spawnSync(process.execPath, ["--max-old-space-size=512", BIN, ...args], {
      cwd: root,
      encoding: "utf8",
      maxBuffer: Infinity,
      timeout: 110_000,
    });

  beforeAll(() => {
    root = createProject({
      ...Object.fromEntries(BAD_FILES.map(({ path, content }) => [path, content])),
      ...Object.fromEntries(LONG_LINES.map((text, index) => [`long-${index}/${AGENT}`, text])),
      [largePrompt]: agent("model: opsu") + "A line of the prompt.\n".repeat(5e5),
    });
  });

  describe("the command", () => {
    let findings;

    beforeAll(() => {
      const { status, stdout } = run("--format", "json");
      expect(status).toBe(1);
      findings = findingsIn(stdout, root);
    });

    it.each(BAD_FILES)("names the cause for $name", ({ path, cause }) => {
      expect(findings[path].map(({ message }) => message).join("\n")).toMatch(cause);
      expect(rulesIn(findings[path])).not.toContain(undefined);
    });

    it("simply lints a 10 MB prompt", () => {
      expect(findings[largePrompt]).toMatchObject([{ ruleId: "agent-config/agent-model-declared", line: 4 }]);
    });

    it("gets through long lines of every kind", () => {
      LONG_LINES.forEach((_, index) =>
        expect(rulesIn(findings[`long-${index}/${AGENT}`])).toContain("agent-model-declared"),
      );
    });
  });

  it("status describes every agent", () => {
    const { status, stdout } = run("status", "--json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout).agents).toHaveLength(
      BAD_FILES.filter(({ path }) => path.endsWith(AGENT)).length + LONG_LINES.length + 1,
    );
  });
});

it.each([
  ["a folder", { [`${SETTINGS}/`]: "" }, { file: AGENT, rule: "no-unreadable-input" }, /it is a folder/u],
  ["malformed", { [SETTINGS]: "{," }, { file: SETTINGS, rule: "valid-json" }, /Unexpected token/u],
])("names a sibling that is %s", async (_, sibling, finding, cause) => {
  const { messages } = await lint(createProject({ [AGENT]: agent("model: opus"), ...sibling }));
  expect(messages).toMatchObject([{ ...finding, message: expect.stringMatching(cause) }]);
});

it("does not write back a file whose bytes are not UTF-8", async () => {
  const latin1 = Buffer.from(`${agent("model: opus", "notes: a: b")}Café\n`, "latin1");
  const root = createProject({ [AGENT]: latin1 });
  expect(rulesIn((await lint(root, { fix: true })).messages)).toEqual(["no-frontmatter-repair"]);
  expect(readFileSync(join(root, AGENT))).toEqual(latin1);
});

it.each([[[]], [["--format", "json"]], [["status"]], [["status", "--json"]]])(
  "prints no control character from a file: %j",
  async (args) => {
    const controls = "\u001B]0;x\u0007\u009B2J\u202E";
    const root = createProject({
      [`.claude/agents/${controls}.md`]: definition(
        `name: a${controls}`,
        "description: d",
        `model: b${controls}`,
        `tools: Read, c${controls}`,
        `# eslint-disable-next-line d${controls}`,
        "color: red",
      ),
      ".claude/agents/b.md": agent(
        `# inherit: ${controls}`,
        "model: inherit",
        "# eslint agent-config/valid-hooks: [\u009B",
      ),
      [GLOBAL_HARNESS]: json({ stepAgents: { [controls]: "claude-cli" } }),
      [`openspec/changes/${controls}/harness.json`]: `{${controls}}`,
    });
    const { stdout, stderr } = await runCommand(root, ...args);
    expect(stdout).toContain("\\u001b]0;x\\u0007\\u009b2J\\u202e");
    // The colours of the report are ESLint's own.
    // eslint-disable-next-line no-control-regex -- Control characters are the subject.
    expect((stdout + stderr).replace(/\u001B\[\d+m|\n/gu, "")).not.toMatch(/[\p{Cc}\u202E]/u);
  },
);
