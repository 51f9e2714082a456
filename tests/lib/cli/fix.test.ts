import { spawnSync } from "node:child_process";
import { chmodSync, chownSync, linkSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ESLint } from "eslint";
import { afterEach, describe, expect, it, vi } from "vitest";
import { CHECKOUT, shell } from "../../e2e/support/setup.js";
import { findingsIn, runCommand } from "../../support/command.js";
import { agent, AGENT } from "../../support/fixtures.js";
import { createProject, readFile, writeFiles } from "../../support/project.js";

const BIN = join(CHECKOUT, "dist/cli.cjs");
const NEW = agent("model: opus");
const OLD = `\n${NEW}`;
const OTHER = `z/${AGENT}`;
const FAULT = "agent-config/valid-frontmatter";
/** A file with a directive goes through ESLint, even with nothing to fix. */
const DIRECTIVE = "<!-- eslint-disable other/rule -->\n";
const { lintText } = ESLint.prototype;

afterEach(() => vi.restoreAllMocks());

async function fix(root, ...args) {
  const { code, stdout } = await runCommand(root, "--fix", "--format", "json", ...args);
  return { code, findings: findingsIn(stdout, root) };
}

function expectNotFixed(messages, reason, severity = 2) {
  expect(messages[0]).toMatchObject({ severity, message: `This file was not fixed, because ${reason}.` });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(FAULT);
  expect(messages.filter((message) => message.fix)).toEqual([]);
}

function agentsIn(root) {
  return readdirSync(join(root, ".claude/agents"));
}

describe("writing", () => {
  it("keeps the mode, the byte order mark and the line ends", async () => {
    const crlf = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const root = createProject({ [AGENT]: crlf(OLD) });
    chmodSync(join(root, AGENT), 0o764);
    expect((await fix(root)).code).toBe(0);
    expect(readFile(root, AGENT)).toBe(crlf(NEW));
    expect(statSync(join(root, AGENT)).mode & 0o7777).toBe(0o764);
    expect(agentsIn(root)).toEqual(["reviewer.md"]);
  });

  it.runIf(process.getuid?.() === 0)("keeps the owner", async () => {
    const root = createProject({ [AGENT]: OLD });
    chownSync(join(root, AGENT), 1234, 5678);
    await fix(root);
    expect(readFile(root, AGENT)).toBe(NEW);
    expect(statSync(join(root, AGENT))).toMatchObject({ uid: 1234, gid: 5678 });
  });

  it.each([
    ["it is read-only", (path) => chmodSync(path, 0o444)],
    ["it has other hard links, which would keep the old text", (path) => linkSync(path, join(createProject(), "twin"))],
  ])("leaves a file alone, and fixes the rest, when %s", async (reason, prepare) => {
    const root = createProject({ [AGENT]: OLD, [OTHER]: OLD });
    prepare(join(root, AGENT));
    const { code, findings } = await fix(root);
    expect(code).toBe(1);
    expectNotFixed(findings[AGENT], reason);
    expect(findings[OTHER]).toEqual([]);
    expect([readFile(root, AGENT), readFile(root, OTHER)]).toEqual([OLD, NEW]);
  });

  it("leaves a file whole when the write fails halfway", () => {
    const long = OLD + "More of the prompt.\n".repeat(1000);
    const root = createProject({ [AGENT]: long, [OTHER]: OLD });
    const { status, stdout } = shell(root, `ulimit -f 4 && "${process.execPath}" "${BIN}" --fix --format json`);
    expect(status).toBe(1);
    expectNotFixed(findingsIn(stdout, root)[AGENT], "it cannot be written (EFBIG: file too large)");
    expect([readFile(root, AGENT), readFile(root, OTHER)]).toEqual([long, NEW]);
    expect(agentsIn(root)).toEqual(["reviewer.md"]);
  });

  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("finishes the file in hand on %s, and stops", (signal) => {
    const preload = `
      import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      const { writeFileSync } = fs;
      fs.writeFileSync = (...args) => (process.kill(process.pid, "${signal}"), writeFileSync(...args));
      syncBuiltinESMExports();`;
    const root = createProject({ [AGENT]: OLD, [OTHER]: OLD, "preload.mjs": preload });
    const args = ["--import", pathToFileURL(join(root, "preload.mjs")).href, BIN, "--fix"];
    expect(spawnSync(process.execPath, args, { cwd: root }).signal).toBe(signal);
    expect([readFile(root, AGENT), readFile(root, OTHER)]).toEqual([NEW, OLD]);
    expect(agentsIn(root)).toEqual(["reviewer.md"]);
  });

  it("leaves a file alone that changed meanwhile", async () => {
    const root = createProject({ [AGENT]: OLD });
    const edited = OLD.replace("The prompt", "New prompt");
    vi.spyOn(ESLint.prototype, "lintText").mockImplementationOnce(function (...args) {
      writeFiles(root, { [AGENT]: edited });
      return lintText.apply(this, args);
    });
    expectNotFixed((await fix(root)).findings[AGENT], "it changed while it was being checked");
    expect(readFile(root, AGENT)).toBe(edited);
    expect(agentsIn(root)).toEqual(["reviewer.md"]);
  });

  it("gives up on a fix that is never done, and reports on the text that is on disk", async () => {
    const root = createProject({ [AGENT]: OLD + DIRECTIVE });
    vi.spyOn(ESLint.prototype, "lintText").mockImplementation(async function (text, options) {
      const [result] = await lintText.call(this, text, options);
      const output = result.output && `\n${result.output}+`;
      const message = { ruleId: FAULT, severity: 2, message: output ?? text, line: 1, column: 1 };
      return [{ ...result, output, messages: [message] }];
    });
    const { findings } = await fix(root);
    expect(readFile(root, AGENT)).toBe(OLD + DIRECTIVE + "+".repeat(10));
    expect(findings[AGENT]).toMatchObject([{ message: readFile(root, AGENT) }]);
  });

  it("never writes over bytes that are not UTF-8", async () => {
    const bytes = Buffer.from(`${NEW}${DIRECTIVE}café\n`, "latin1");
    const root = createProject({ [AGENT]: bytes });
    vi.spyOn(ESLint.prototype, "lintText").mockImplementation(async function (text, options) {
      return [{ ...(await lintText.call(this, text, options))[0], output: `${text}+` }];
    });
    expect((await fix(root)).findings[AGENT][0].message).toBe(
      "This file was not fixed, because it is not valid UTF-8.",
    );
    expect(readFileSync(join(root, AGENT))).toEqual(bytes);
  });
});

describe("links", () => {
  const LEAVES = "it is an installed copy, or lies behind a link that leaves the project";

  it("fixes the one file that two projects link to, and keeps the links", async () => {
    const root = createProject({
      "shared/reviewer.md": OLD,
      [`a/${AGENT}`]: { linkTo: "../../../shared/reviewer.md" },
      "b/.claude/agents": { linkTo: "../../shared" },
    });
    expect(await fix(root)).toEqual({ code: 0, findings: { [`a/${AGENT}`]: [], [`b/${AGENT}`]: [] } });
    expect(readFile(root, "shared/reviewer.md")).toBe(NEW);
    expect(lstatSync(join(root, "a", AGENT)).isSymbolicLink()).toBe(true);
  });

  describe.each([AGENT, ".claude/agents", ".claude"])("when %s leads out of the project", (link) => {
    it.each([".", ".claude", AGENT])("reports and does not write, given %s", async (path) => {
      const outside = createProject({ [AGENT]: OLD });
      const root = createProject({ [link]: { linkTo: join(outside, link) } });
      expectNotFixed((await fix(root, path)).findings[AGENT], LEAVES, 1);
      expect(readFile(outside, AGENT)).toBe(OLD);
    });
  });

  it("does not write to a project that is itself behind such a link", async () => {
    const outside = createProject({ [AGENT]: OLD });
    const root = createProject({ ".claude/skills/kit": { linkTo: outside } });
    expectNotFixed((await fix(root)).findings[`.claude/skills/kit/${AGENT}`], LEAVES, 1);
    expect(readFile(outside, AGENT)).toBe(OLD);
  });

  it.each(["node_modules/kit", "vendor/kit", ".claude/plugins/cache/kit"])("does not write into %s", async (folder) => {
    const real = `${folder}/reviewer.md`;
    const root = createProject({ ".gitignore": "vendor/\n", [real]: OLD, [AGENT]: { linkTo: `../../${real}` } });
    expectNotFixed((await fix(root)).findings[AGENT], LEAVES, 1);
    expect(readFile(root, real)).toBe(OLD);
  });

  it("fixes a project that is named by a link, and its own git-ignored .claude", async () => {
    const project = createProject({ [AGENT]: OLD, ".gitignore": ".claude/\n" });
    expect((await fix(createProject({ app: { linkTo: project } }), "app")).code).toBe(0);
    expect(readFile(project, AGENT)).toBe(NEW);
  });
});
