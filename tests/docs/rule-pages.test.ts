import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { CONFIG, createSetup, eslint } from "../e2e/support/setup.js";
import { PHARN, pharnCommands } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";

const PAGES = new URL("../../docs/rules/", import.meta.url);

/**
 * Each "### Wrong" or "### Right" section is one project: a list of paths, each with its file in a code block. The list
 * also indents every `---`, which eslint-doc-generator would otherwise take for the page's own frontmatter. A right
 * example may list only the files in which it differs from the wrong one.
 */
function examplesIn(page, verdict) {
  const sections = page.split(/^(?=#{2,3} [A-Z])/mu).filter((section) => section.startsWith(`### ${verdict}`));
  return sections.map((section) => {
    const blocks = section.matchAll(/^- `([^`\n]+)`\n\n {2}```\w*\n([^]*?)^ {2}```$/gmu);
    const files = Object.fromEntries(Array.from(blocks, ([, path, text]) => [path, text.replace(/^ {2}/gmu, "")]));
    return section.includes("With the rest as above:") ? { ...examplesIn(page, "Wrong")[0], ...files } : files;
  });
}

async function lintExample(name, files) {
  if (CONFIG in files) return eslint(createSetup(10, files)).ours.map(({ ruleId }) => ({ rule: ruleId.split("/")[1] }));
  // A PHARN example shows the commands that matter. The rest of the install is taken to be on `sonnet` at `high`.
  const root = createProject({ ...(PHARN in files && pharnCommands()), ...files });
  const config = [...plugin.configs.recommended, { rules: { [`agent-config/${name}`]: "error" } }];
  const { files: linted, messages } = await lint(root, { config });
  expect(linted.filter((file) => file in files)).not.toEqual([]);
  return messages;
}

it("has a page for every rule, and for nothing else", () => {
  const names = Object.keys(plugin.rules);
  expect(readdirSync(PAGES).sort()).toEqual(names.map((name) => `${name}.md`).sort());
});

describe.each(Object.entries(plugin.rules))("%s", (name, rule) => {
  const readPage = () => readFileSync(new URL(rule.meta.docs.url), "utf8");

  it("has its sections", () => {
    const headings = readPage().match(/^## (?:Examples|Options|When to turn it off)$/gmu);
    expect(headings).toEqual([
      "## Examples",
      ...(rule.meta.schema.length > 0 ? ["## Options"] : []),
      "## When to turn it off",
    ]);
  });

  it("reports every wrong example", async () => {
    const examples = examplesIn(readPage(), "Wrong");
    expect(examples).not.toEqual([]);
    for (const files of examples) {
      expect((await lintExample(name, files)).map((message) => message.rule)).toContain(name);
    }
  });

  it("finds nothing at all in a right example", async () => {
    const examples = examplesIn(readPage(), "Right");
    expect(examples).not.toEqual([]);
    for (const files of examples) expect(await lintExample(name, files)).toEqual([]);
  });

  if (rule.meta.schema.length === 0) return;

  it("shows options that the rule accepts", async () => {
    const [, snippet] = /^## Options$[^]*?^```js\n([^]*?)^```$/mu.exec(readPage());
    const rules = new Function(`return { ${snippet} };`)();
    expect(rules[`agent-config/${name}`]).toHaveLength(2);
    const { files } = await lint(createProject({ "eslint.config.js": "" }), {
      config: [...plugin.configs.recommended, { rules }],
    });
    expect(files).toEqual(["eslint.config.js"]);
  });
});
