import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { AGENT, GLOBAL_HARNESS, SKILL, agent, definition, json } from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import { startEditor } from "./support/editor.js";
import { LEGACY_HARNESS } from "./support/faults.js";
import { CHECKOUT, CONFIG, MAJORS, createSetup, recipe } from "./support/setup.js";

const LANGUAGES = JSON.parse(recipe("editors-and-ci", "VS Code"))["eslint.validate"];
const POLL = { timeout: 30_000, interval: 100 };

// Each test has a folder of its own in the one workspace.
const FILES = {
  [CONFIG]: recipe("eslint", "ESLint"),
  [`typing/${AGENT}`]: agent("model: opsu"),
  [`suggestion/${AGENT}`]: agent("model: opsu"),
  [`settings/${AGENT}`]: agent("model: opus"),
  [`twin/${AGENT}`]: agent("model: opus"),
  [SKILL]: definition("description: Releases", "model: opsu"),
  [GLOBAL_HARNESS]: LEGACY_HARNESS,
  "README.md": "# Not ours\n",
  "App.vue": "<template><p /></template>\n",
  "style.css": "p { color: red }\n",
};

// Each editor takes its list as complete, so a recipe that leaves one of these out switches ESLint off for it.
const SCRIPTS = ["javascript", "javascriptreact", "typescript", "typescriptreact", "astro", "svelte", "vue"];

it("keeps the languages that VS Code's extension probes for", () => {
  const others = ["civet", "css", "glimmer-js", "glimmer-ts", "graphql", "html", "json", "jsonc", "markdown", "mdx"];
  expect(LANGUAGES).toEqual(expect.arrayContaining([...SCRIPTS, ...others]));
});

it("keeps nvim-lspconfig's file types", () => {
  const [, list] = /filetypes = \{([^}]*)\}/u.exec(recipe("editors-and-ci", "Neovim"));
  const others = ["javascript.jsx", "typescript.tsx", "htmlangular", "markdown", "json"];
  expect(list.match(/[\w.]+/gu)).toEqual(expect.arrayContaining([...SCRIPTS, ...others]));
});

async function shown(document) {
  return (await document.diagnostics()).map(({ code, range: { start, end } }) => {
    const rule = code.replace("agent-config/", "");
    return `${start.line}:${start.character}-${end.line}:${end.character} ${rule}`;
  });
}

describe.each(MAJORS)("the ESLint language server on ESLint %i", (major) => {
  let root;
  let editor;

  beforeAll(async () => {
    root = createSetup(major, FILES);
    editor = await startEditor(root);
  });
  afterAll(() => editor.stop());

  function open(file, language) {
    expect(LANGUAGES).toContain(language);
    return editor.open(file, language);
  }

  it("follows an unsaved agent as it is typed", async () => {
    const document = await open(`typing/${AGENT}`, "chatagent");
    expect(await shown(document)).toEqual(["3:7-3:11 agent-model-declared"]);
    await document.edit(agent("color: red", "model: inherit"));
    expect(await shown(document)).toEqual(["4:7-4:14 no-silent-inherit"]);
    await document.edit("---\nname: rev");
    expect((await shown(document)).join()).toContain("agent-model-declared");
    await document.edit(agent("model: opus"));
    expect(await shown(document)).toEqual([]);
  });

  it("applies a suggestion, and links to the rule's page", async () => {
    const document = await open(`suggestion/${AGENT}`, "chatagent");
    const [diagnostic] = await document.diagnostics();
    expect(fileURLToPath(diagnostic.codeDescription.href)).toBe(`${CHECKOUT}docs/rules/agent-model-declared.md`);
    await document.act(diagnostic, "eslint.applySuggestion");
    expect(document.text()).toBe(agent("model: opus"));
    expect(await shown(document)).toEqual([]);
  });

  it("applies a fix to a harness file", async () => {
    const document = await open(GLOBAL_HARNESS, "json");
    expect(await shown(document)).toEqual(["4:6-4:16 no-legacy-dispatch"]);
    const [diagnostic] = await document.diagnostics();
    await document.act(diagnostic, "eslint.applySingleFix");
    expect(document.text()).toBe(json({ stepAgents: { apply: { agent: "claude-cli" } } }));
    expect(await shown(document)).toEqual([]);
    expect(readFile(root, GLOBAL_HARNESS)).toBe(LEGACY_HARNESS);
  });

  it("checks a skill, and is silent on other Markdown", async () => {
    expect(await shown(await open(SKILL, "skill"))).toEqual(["2:7-2:11 valid-skill-model"]);
    expect(await shown(await open("README.md", "markdown"))).toEqual([]);
  });

  it("is silent on a listed language that the config does not match", async () => {
    expect(await shown(await open("App.vue", "vue"))).toEqual([]);
    expect(await shown(await open("style.css", "css"))).toEqual([]);
  });

  it("picks up a change to the settings on disk", async () => {
    const document = await open(`settings/${AGENT}`, "chatagent");
    expect(await shown(document)).toEqual([]);
    writeFiles(root, { "settings/.claude/settings.json": json({ availableModels: ["sonnet"] }) });
    await expect.poll(() => shown(document), POLL).toEqual(["3:7-3:11 no-vetoed-model"]);
  });

  it("picks up a second agent of the same name, and its renaming", async () => {
    const document = await open(`twin/${AGENT}`, "chatagent");
    expect(await shown(document)).toEqual([]);
    writeFiles(root, { "twin/.claude/agents/copy.md": agent("model: opus") });
    await expect.poll(() => shown(document), POLL).toEqual(["1:6-1:14 no-duplicate-agent-names"]);
    writeFiles(root, { "twin/.claude/agents/copy.md": agent("model: opus").replace("reviewer", "tester") });
    await expect.poll(() => shown(document), POLL).toEqual([]);
  });
});
