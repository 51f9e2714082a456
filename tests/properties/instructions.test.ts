import { join } from "node:path";
import { ESLint } from "eslint";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../lib/document/edits.js";
import plugin from "../../lib/plugin.js";
import { createProject } from "../support/project.js";
import { runs } from "./arbitraries.js";

const WORDS = [
  "@docs/style.md",
  "@docs/styles.md",
  "@Docs\\style.md",
  "@a.mdc",
  "@types/node",
  "[a](gone.md)",
  "規約",
  "@",
];
const MARKUP = [
  " ",
  " ",
  "\n",
  "\n\n",
  "- ",
  "> ",
  "    ",
  "`",
  "\n```\n",
  "**",
  "(",
  ")",
  ".",
  "<p>",
  "<!--",
  "-->",
  "---\n",
];
const texts = fc
  .array(fc.constantFrom(...WORDS, ...MARKUP), { maxLength: 14, size: "max" })
  .map((parts) => parts.join(""));

describe.each(["CLAUDE.md", "GEMINI.md", "AGENTS.md", ".github/copilot-instructions.md"])("%s", (path) => {
  const root = createProject({ [path]: "", "docs/style.md": "Text\n", "a.mdc": "Text\n", ".codex/": "" });
  const eslint = new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: plugin.configs.strict });
  const findingsIn = async (text) => (await eslint.lintText(text, { filePath: join(root, path) }))[0].messages;
  const holdsFor = (predicate) => fc.assert(fc.asyncProperty(texts, predicate), runs(100));

  it("has the same findings with CRLF, and no fix", async () => {
    const placesIn = async (text) =>
      (await findingsIn(text)).map(({ message, line, column }) => [message, line, column]);
    let seen = 0;
    await holdsFor(async (text) => {
      const messages = await findingsIn(text);
      seen += messages.length;
      expect(messages.filter(({ fatal, fix }) => fatal ?? fix)).toEqual([]);
      expect(await placesIn(text.replaceAll("\n", "\r\n"))).toEqual(await placesIn(text));
    });
    expect(seen).toBeGreaterThan(0);
  });

  it("loses a finding to each suggestion", () =>
    holdsFor(async (text) => {
      const before = await findingsIn(text);
      for (const { message, suggestions = [] } of before) {
        const count = (messages) => messages.filter((other) => other.message === message).length;
        for (const { fix } of suggestions) {
          expect(count(await findingsIn(applyEdits(text, [fix])))).toBeLessThan(count(before));
        }
      }
    }));
});
