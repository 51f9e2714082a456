import yml from "eslint-plugin-yml";
import { describe, expect, it } from "vitest";
import { FRONTMATTER } from "../../lib/hosts/claude-code/frontmatter/format.js";
import { toPlain } from "../../lib/document/values.js";
import { AGENT, agent, definition } from "../support/fixtures.js";
import { readFile } from "../support/project.js";
import { PROMPT as TABBED_PROMPT } from "./support/faults.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, recipe, summarize } from "./support/setup.js";

const RECIPE = recipe("eslint", "eslint-plugin-yml");

// One tab, anywhere in a file, turns `yml/indent` off.
const PROMPT = TABBED_PROMPT.replace("\t", "   ");

const UNTIDY = definition(
  "tools:",
  "      - 'Read'",
  "# inherit: the caller picks the tier",
  "model:   inherit",
  "description: 'Use when: asked'",
  'name : "reviewer"',
);
const TIDY = definition(
  "name: reviewer",
  'description: "Use when: asked"',
  "# inherit: the caller picks the tier",
  "model: inherit",
  "tools:",
  "  - Read",
);

/** Frontmatter on which a formatter could go wrong. */
const TRICKY = {
  untidy: UNTIDY,
  tabbedPrompt: UNTIDY + TABBED_PROMPT,
  crlf: UNTIDY.replaceAll("\n", "\r\n"),
  bom: `\uFEFF${UNTIDY}`,
  blankEdges: "---  \n\n\n\nb: 1.50   \n\n\n\na: 'x'\n\n\n\n---  \n",
  indented: definition("    b: 1", "    a: 2"),
  empty: "---\n---\n",
  comment: definition("#only a comment"),
  types: definition('e: "true"', "d: '1.0'", 'c: "null"', "b: yes", "a: 0x10", "f:"),
  dashes: definition('b: "one --\\u002d two"', 'a: "\\x2d--"'),
  cutShort: definition("b: 'x'", "a: one --- two"),
  repaired: definition("tools: Read # and more", "description: Use when: asked", "a:   'x'"),
  tabs: definition("tools:", "\t- 'Read'"),
  repeated: definition("model: 'opus'", "a: 1", "model: haiku"),
  anchors: definition("z: &z { b: 1, a: [3, 2, 1] }", "y: *z", "x:", "  <<: *z", "  b: 2"),
  blocks: definition("z: |+", "  kept  ", "", "", "", "y: >", "     folded", "       more", "x: plain", "  wrapped"),
  lastBlock: definition("z: 1", "a: |+", "  kept", ""),
  flow: definition("{ b: [Write,Read], a: {c: 1} }"),
};

const WITHOUT_TREE = {
  ".claude/agents/bare.md": PROMPT,
  ".claude/agents/nothing.md": "",
  ".claude/agents/unterminated.md": `---\nname:   'a'\n${PROMPT}`,
  ".claude/agents/unreadable.md": definition("name:   'a'", "  b: [") + PROMPT,
};

const ORDER = { pathPattern: ".*", order: { type: "asc" } };
const EVERY_RULE = {
  ...Object.fromEntries(Object.keys(yml.rules).map((name) => [`yml/${name}`, "error"])),
  "yml/sort-sequence-values": ["error", ORDER],
};
const OPPOSITES = {
  ...EVERY_RULE,
  "yml/block-mapping": ["error", "never"],
  "yml/block-sequence": ["error", "never"],
  "yml/indent": ["error", 4],
  "yml/no-multiple-empty-lines": ["error", { max: 0, maxBOF: 0, maxEOF: 0 }],
  "yml/plain-scalar": ["error", "never"],
  "yml/quotes": ["error", { prefer: "single", avoidEscape: false }],
  "yml/sort-keys": ["error", "desc"],
};

function asClaudeCodeReads(raw) {
  const text = raw.replace(/^\uFEFF/u, "");
  const { status, root, block } = FRONTMATTER.parse(text).document;
  return { status, keys: toPlain(root), before: raw.slice(0, raw.indexOf("\n")), after: text.slice(block[1] - 1) };
}

describe.each(MAJORS)("eslint-plugin-yml on ESLint %i", (major) => {
  it("reports on frontmatter at true positions, and tidies it", () => {
    const crlf = `crlf/${AGENT}`;
    const toCrlf = (text) => text.replaceAll("\n", "\r\n");
    const root = createSetup(major, { [AGENT]: UNTIDY + PROMPT, [crlf]: toCrlf(UNTIDY + PROMPT), [CONFIG]: RECIPE });
    const { messages } = eslint(root, AGENT);
    expect(messages.map(({ line, column, ruleId }) => `${line}:${column} ${ruleId}`)).toEqual([
      "2:1 yml/sort-keys",
      "3:1 yml/indent",
      "3:9 yml/plain-scalar",
      "3:9 yml/quotes",
      "5:1 yml/sort-keys",
      "5:6 yml/key-spacing",
      "6:1 yml/sort-keys",
      "6:14 yml/quotes",
      "7:5 yml/key-spacing",
      "7:8 yml/plain-scalar",
    ]);

    expect(eslint(root, ". --fix")).toMatchObject({ status: 0, found: [] });
    expect(readFile(root, AGENT)).toBe(TIDY + PROMPT);
    expect(readFile(root, crlf)).toBe(toCrlf(TIDY + PROMPT));
  });

  it.each([
    ["default", EVERY_RULE],
    ["opposite", OPPOSITES],
  ])("never changes what Claude Code reads, with every rule on its %s options", (_, rules) => {
    const tricky = Object.entries(TRICKY).map(([name, text]) => [`.claude/agents/${name}.md`, text + PROMPT]);
    const ourFixesOff = { "agent-config/no-frontmatter-repair": "off", "agent-config/valid-frontmatter": "off" };
    const config = configOf(
      RECOMMENDED,
      `{ plugins: { yml }, rules: ${JSON.stringify({ ...rules, ...ourFixesOff })} }`,
    );
    const root = createSetup(major, { ...Object.fromEntries(tricky), ...WITHOUT_TREE, [CONFIG]: config });
    const { files, theirs } = eslint(root, ".claude --fix");

    expect(files).toHaveLength(tricky.length + Object.keys(WITHOUT_TREE).length);
    expect(tricky.filter(([file, text]) => readFile(root, file) !== text).length).toBeGreaterThan(tricky.length / 2);
    for (const [file, text] of tricky) {
      const fixed = readFile(root, file);
      expect(asClaudeCodeReads(fixed), file).toEqual(asClaudeCodeReads(text));
      const closingLine = fixed.slice(0, fixed.indexOf("---", 4)).split("\n").length;
      expect(theirs.filter((message) => message.file === file && message.line >= closingLine)).toEqual([]);
    }
    for (const [file, text] of Object.entries(WITHOUT_TREE)) expect(readFile(root, file)).toBe(text);
    expect(theirs.filter(({ file }) => file in WITHOUT_TREE)).toEqual([]);
    expect(summarize(theirs)).toContain(".claude/agents/anchors.md yml/sort-sequence-values");
  });

  it("tidies repaired frontmatter once our own fix has made it valid", () => {
    const root = createSetup(major, {
      [AGENT]: definition("model:   'opus'", "description: Use when: asked", "name: reviewer"),
      [CONFIG]: RECIPE,
    });
    expect(eslint(root, ". --fix").found).toEqual([]);
    expect(readFile(root, AGENT)).toBe(definition("name: reviewer", 'description: "Use when: asked"', "model: opus"));
  });

  it("obeys a directive in frontmatter", () => {
    const text = agent("# eslint-disable-next-line yml/key-spacing", "model:   opus", "tools:   Read");
    const { messages } = eslint(createSetup(major, { [AGENT]: text, [CONFIG]: RECIPE }));
    expect(messages).toMatchObject([{ ruleId: "yml/key-spacing", line: 6 }]);
  });
});
