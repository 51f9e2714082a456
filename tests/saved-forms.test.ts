import { describe, expect, it } from "vitest";
import { agent, AGENT, GLOBAL_HARNESS, json, PHARN } from "./support/fixtures.js";
import { createProject, lint, readFile } from "./support/project.js";

const FAULTY_AGENT = agent(
  "notes: see: below",
  "model: opsu",
  "tools: Read, grep, Bash(git:*)",
  "hooks:",
  "  Stpo: []",
  "color: teal",
);
const FAULTY_HARNESS = json({
  stepAgents: { apply: { agent: "claude-cli", dispatch: "cli", modle: "x" } },
  budget: { maxCost: { eur: 0 } },
});
const OLD_PHARN = json({ models: { default: { model: "sonnet-5", effort: "turbo" } } });

const ANY_FILE = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "no final newline": (text) => text.trimEnd(),
};
const MARKDOWN = {
  ...ANY_FILE,
  "a BOM": (text) => `\uFEFF${text}`,
  "a BOM and CRLF": (text) => `\uFEFF${ANY_FILE.CRLF(text)}`,
  "no body": (text) => text.slice(0, text.lastIndexOf("---") + 3),
  "tabs after colons": (text) => text.replace(/^(model|tools|color): /gmu, "$1:\t"),
  "tabs for indents": (text) => text.replace(/^ {2}/gmu, "\t"),
  "spaces after the fences": (text) => text.replace(/^---$/gmu, "---  "),
  "other scripts": (text) => text.replace("Reviews code", "コードを確認する مراجعة"),
  "emoji before a range": (text) => text.replace("tools: Read,", "tools: mcp__🔍__find, Read,"),
};
const JSON_FILE = {
  ...ANY_FILE,
  minified: (text) => JSON.stringify(JSON.parse(text)),
  tabs: (text) => JSON.stringify(JSON.parse(text), null, "\t"),
};

/** Each finding's rule and message, and the very text that it points at. */
async function findingsOf(path, text) {
  const lines = text.replace(/^\uFEFF/u, "").split(/\r?\n/u);
  const { messages } = await lint(createProject({ [path]: text }));
  return messages.map(({ rule, message, line, column, endColumn }) => [
    rule,
    message,
    lines[line - 1].slice(column - 1, endColumn - 1),
  ]);
}

describe.each([
  [AGENT, FAULTY_AGENT, MARKDOWN],
  [GLOBAL_HARNESS, FAULTY_HARNESS, JSON_FILE],
  [PHARN, OLD_PHARN, JSON_FILE],
])("%s", (path, clean, forms) => {
  it.each(Object.entries(forms))("gets the clean file's findings with %s", async (_, save) => {
    const expected = await findingsOf(path, clean);
    expect(expected).not.toEqual([]);
    expect(await findingsOf(path, save(clean))).toEqual(expected);
  });

  it.each(Object.entries(forms).filter(([name]) => name !== "tabs for indents"))(
    "is fixed in its own form with %s",
    async (_, save) => {
      const [plain, saved] = [createProject({ [path]: clean }), createProject({ [path]: save(clean) })];
      for (const root of [plain, saved]) await lint(root, { fix: true });
      expect(readFile(plain, path)).not.toBe(clean);
      expect(readFile(saved, path)).toBe(save(readFile(plain, path)));
    },
  );
});

it.each([
  ["a BOM in JSON", GLOBAL_HARNESS, "\uFEFF{}", /byte order mark/u],
  ["lone carriage returns", AGENT, agent("model: opus").replaceAll("\n", "\r"), /carriage return/u],
])("names %s, which the host does not read alike", async (_, path, text, cause) => {
  expect((await findingsOf(path, text)).join()).toMatch(cause);
});
