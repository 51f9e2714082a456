import { join } from "node:path";
import { ESLint } from "eslint";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../lib/document/edits.js";
import { toPlain } from "../../lib/document/values.js";
import { FRONTMATTER } from "../../lib/hosts/claude-code/frontmatter/format.js";
import { actsOn } from "../../lib/hosts/claude-code/keys.js";
import plugin from "../../lib/plugin.js";
import { isFatal } from "../../lib/model/fault.js";
import { teamOf } from "../../lib/model/team.js";
import { classify, placesAt } from "../../lib/run/classify.js";
import { normalizePath } from "../../lib/project/paths.js";
import { withoutBom } from "../../lib/document/text.js";
import { openFile } from "../../lib/run/open.js";
import { verdictsOn } from "../../rules/findings.js";
import {
  agent,
  AGENT,
  CHANGE_HARNESS,
  COMMAND,
  definition,
  GLOBAL_HARNESS,
  json,
  PHARN,
  pharnCommands,
  PLUGIN,
  PLUGIN_AGENT,
  SKILL,
} from "../support/fixtures.js";
import { createProject } from "../support/project.js";
import {
  BODY,
  definitionText,
  harnessText,
  junkDefinition,
  junkJson,
  nearlySoundAgent,
  pharnText,
  runs,
} from "./arbitraries.js";

const root = createProject({
  ...PLUGIN,
  ...pharnCommands(),
  [PHARN]: json({ models: { stages: { default: { model: "sonnet", effort: "high" } } } }),
  [GLOBAL_HARNESS]: json({ stepAgents: { apply: "copilot-cli" }, budget: { maxCostUsd: 5 } }),
});

const [checker, fixer] = [false, true].map(
  (fix) => new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: plugin.configs.strict, fix }),
);
const run = async (eslint, path, text) => (await eslint.lintText(text, { filePath: join(root, path) }))[0];
const findingsIn = async (path, text) => (await run(checker, path, text)).messages;
const fixed = async (path, text) => (await run(fixer, path, text)).output ?? text;

const definitionPath = fc.constantFrom(AGENT, AGENT, PLUGIN_AGENT, COMMAND, SKILL, ".claude/commands/pharn-plan.md");
const harnessPath = fc.constantFrom(GLOBAL_HARNESS, CHANGE_HARNESS);
const definitions = fc.tuple(definitionPath, definitionText);
const configs = fc.oneof(fc.tuple(harnessPath, harnessText), fc.tuple(fc.constant(PHARN), pharnText));
const junk = fc.oneof(
  fc.tuple(definitionPath, junkDefinition),
  fc.tuple(fc.constantFrom(CHANGE_HARNESS, PHARN), junkJson),
);

function holdsFor(files, count, predicate) {
  return fc.assert(
    fc.asyncProperty(files, ([path, text]) => predicate(path, text)),
    runs(count),
  );
}

describe.each([
  ["definitions", definitions],
  ["configs", configs],
  ["junk", junk],
])("on %s", (_, files) => {
  it("nothing throws, and every range lies inside the file", () =>
    holdsFor(files, 1000, async (path, text) => {
      const lines = withoutBom(text).split(/\r\n|[\r\n\u2028\u2029]/u);
      for (const { fatal, line, column, endLine, endColumn } of await findingsIn(path, text)) {
        expect(fatal).toBeUndefined();
        expect(column - 1).toBeLessThanOrEqual(lines[line - 1].length);
        expect(endColumn - 1).toBeLessThanOrEqual(lines[endLine - 1].length);
        expect(endLine > line || (endLine === line && endColumn >= column)).toBe(true);
      }
    }));

  it("a second --fix changes nothing", () =>
    holdsFor(files, 500, async (path, text) => {
      const once = await fixed(path, text);
      expect(await fixed(path, once)).toBe(once);
    }));

  it("applying any suggestion removes its finding", () =>
    holdsFor(files, 500, async (path, text) => {
      const before = await findingsIn(path, text);
      for (const { ruleId, message, suggestions = [] } of before) {
        const count = (messages) =>
          messages.filter((other) => other.ruleId === ruleId && other.message === message).length;
        for (const { fix, desc } of suggestions) {
          const edited = applyEdits(withoutBom(text), [fix]);
          expect(count(await findingsIn(path, edited)), `${desc} ${JSON.stringify(edited)}`).toBeLessThan(
            count(before),
          );
        }
      }
    }));
});

/** The fault for which an agent does not run. */
function whyNoRun(path, text) {
  const surroundings = { cwd: root, ownFolders: {}, team: teamOf({}), presetHosts: [], covers: () => true };
  const opened = openFile(placesAt(normalizePath(path, root)), text, surroundings);
  return verdictsOn(opened).find(({ effect, lost }) => isFatal(effect) && !lost)?.id;
}

it("no suggestion stops an agent from loading or starting", async () => {
  let tried = 0;
  await holdsFor(fc.tuple(fc.constantFrom(AGENT, PLUGIN_AGENT), nearlySoundAgent), 3000, async (path, text) => {
    if (whyNoRun(path, text) !== undefined) return;
    for (const { fix, desc } of (await findingsIn(path, text)).flatMap(({ suggestions = [] }) => suggestions)) {
      const edited = applyEdits(text, [fix]);
      expect(whyNoRun(path, edited), `${desc} ${JSON.stringify(edited)}`).toBeUndefined();
      tried += 1;
    }
  });
  expect(tried).toBeGreaterThan(1000);
});

describe.each(["// eslint-disable-next-line RULE", "/* eslint-disable-next-line RULE */", "/* eslint-disable RULE */"])(
  "an editor's %s",
  (form) => {
    it.each([
      [AGENT, agent("model: house-model")],
      [AGENT, agent()],
      [AGENT, agent("model: opus", "tools:", "  - Read", "  - Nope")],
      [AGENT, agent("model: opus", "tools: >", "  Read", "  Nope")],
      [".claude/skills/a/skill.md", definition("description: d")],
      [".claude/agents/a.markdown", agent()],
    ])("silences the finding in %s after --fix, and changes no value: %j", async (path, text) => {
      const [{ ruleId, line }] = await findingsIn(path, text);
      const lines = text.split("\n");
      const index = form.includes("next-line") ? line - 1 : 0;
      const disabled = lines
        .toSpliced(index, 0, /^ */u.exec(lines[index])[0] + form.replace("RULE", ruleId))
        .join("\n");
      const output = await fixed(path, disabled);
      expect(await findingsIn(path, output)).toEqual([]);
      expect(toPlain(FRONTMATTER.parse(output).document.root)).toEqual(toPlain(FRONTMATTER.parse(text).document.root));
    });
  },
);

it("--fix leaves a prompt that the block has swallowed as it is, and the file red", () => {
  const prompt = fc.array(
    fc.constantFrom(
      "",
      "## More",
      "Status: !`git status`",
      "Note: see: this",
      "Steps:",
      "- Build",
      "Go on.",
      "model:opus",
    ),
    { maxLength: 4 },
  );
  const texts = fc
    .tuple(fc.constantFrom("description: Deploy", "description: a: b", "description: d\nmodel: opus"), prompt)
    .map(([keys, lines]) => `---\n${keys}\n\n## Context\nBranch: !\`git branch\`\n${lines.join("\n")}\n---\nMore.\n`);
  return holdsFor(fc.tuple(definitionPath, texts), 300, async (path, text) => {
    expect(await fixed(path, text)).toBe(text);
    expect((await findingsIn(path, text)).map(({ ruleId }) => ruleId)).toContain("agent-config/valid-frontmatter");
  });
});

function lineBreaksIn(text) {
  return new Set(text.match(/\r?\n/gu));
}

it("--fix keeps a definition's prompt, line ends and every value that no finding was about", () =>
  holdsFor(definitions, 1500, async (path, text) => {
    const output = await fixed(path, text);
    expect(output.replaceAll("\r\n", "\n").endsWith(`\n---\n${BODY}`)).toBe(true);
    expect(lineBreaksIn(output)).toEqual(lineBreaksIn(text));
    expect(output.startsWith("\uFEFF")).toBe(text.startsWith("\uFEFF"));

    const [read, reread] = [text, output].map((version) => FRONTMATTER.parse(withoutBom(version)).document);
    const [before, after] = [read.root.entries, reread.root.entries];
    // `name:x: y` has the key `name:x`, which becomes another when the same edit adds the missing space.
    if ([...before.keys()].some((key) => key.includes(":"))) return;
    const faultyLines = (await findingsIn(path, text)).filter(({ fix }) => fix).map(({ line }) => line);
    for (const [key, { value, keyRange }] of before) {
      const line = withoutBom(text).slice(0, keyRange[0]).split("\n").length;
      // The repair takes their YAML meaning from an alias, from the anchor that it names, and from a key that this
      // kind of file does not act on. They get it back.
      const isActedOn = actsOn(classify(normalizePath(path, root)).kind, key);
      const now = after.get(key)?.value;
      const isAnchored = reread.usedAnchors.some((offset) => offset === now?.prefixStart);
      const isRestored = value.isRepaired && (!isActedOn || now?.isAlias || isAnchored);
      if (!faultyLines.includes(line) && !isRestored) {
        expect(toPlain(after.get(key).value), key).toEqual(toPlain(value));
      }
    }
  }));

it("--fix keeps a config's JSON valid, its line ends and every value that no finding was about", () =>
  holdsFor(configs, 1000, async (path, text) => {
    const output = await fixed(path, text);
    expect(lineBreaksIn(output)).toEqual(lineBreaksIn(text));

    // The migrations' own results are held to a reference conversion elsewhere.
    const withoutMigrated = (version) => {
      const config = JSON.parse(version);
      delete config.models;
      for (const [stage, entry] of Object.entries(JSON.parse(text).stepAgents ?? {})) {
        if (entry?.dispatch === undefined) continue;
        delete config.stepAgents[stage].dispatch;
        if (entry.dispatch === "vscode-chat") delete config.stepAgents[stage].agent;
      }
      return config;
    };
    expect(withoutMigrated(output)).toEqual(withoutMigrated(text));
  }));
