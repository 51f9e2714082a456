import { describe, expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import { agent, AGENT, definition, json, SETTINGS } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";

const FORMATS = ["stylish", "github", "json", "json-with-metadata", "html", "@microsoft/sarif"];

describe("a secret that an edit repeats", () => {
  const root = createProject({
    ".mcp.json": json({ mcpServers: { db: { command: "npx db --key hunter2" } } }),
    [SETTINGS]: `{ "env": { "TOKEN": 'hunter2' } }`,
    "opencode.jsonc": `// eslint-disable-next-line\n${JSON.stringify({ mode: { a: { prompt: "hunter2" } } })}`,
  });

  it("is in ESLint's edits", async () => {
    const { messages } = await lint(root);
    expect(JSON.stringify(messages.map(({ fix }) => fix))).toContain("hunter2");
    expect(JSON.stringify(messages.map(({ suggestions }) => suggestions))).toContain("hunter2");
  });

  it.each(FORMATS)("is not in the %s report", async (format) => {
    const { stdout, stderr } = await runCommand(root, "--format", format);
    expect(stdout).toContain("valid-mcp-servers");
    expect(stdout + stderr).not.toContain("hunter2");
  });

  it("leaves the count of what can be fixed", async () => {
    const results = JSON.parse((await runCommand(root, "--format", "json")).stdout);
    expect(results.map(({ fixableErrorCount }) => fixableErrorCount)).toContain(1);
  });
});

describe.each(["::error::boom", " ::stop-commands::boom", "a ##[error]boom", "###[group]boom", "##vso[task]boom"])(
  "%j from a file",
  (text) => {
    // As the runners of GitHub Actions and Azure Pipelines read a line.
    const commandsIn = (output) => output.split(/[\r\n]/u).filter((line) => /^\s*::.*::|##(?:vso)?\[/u.test(line));
    const quoted = JSON.stringify(text);
    const root = createProject({
      [AGENT]: definition(`name: ${quoted}`, "description: Reviews", `model: ${quoted}`),
      [`${text}/${AGENT}`]: agent(`# eslint-disable-next-line -- ${text}`, "model: inherit", `${quoted}: 1`),
      [`${text}/QWEN.md`]: "",
      [SETTINGS]: json({ env: { [text]: "1" }, permissions: { allow: [text] } }),
    });

    it.each([
      ...FORMATS.filter((format) => format !== "github").map((format) => [["--format", format]]),
      [["status"]],
      [["status", "--all"]],
      [["status", "--all", "--format", "markdown"]],
      [["status", "--json"]],
      [["--pin", "opus", `${text}/QWEN.md`]],
      [[`missing\n${text}`]],
    ])("is no command in the output of %j", async (args) => {
      const { stdout, stderr } = await runCommand(root, ...args);
      expect(stdout + stderr).toContain("boom");
      expect(commandsIn(stdout + stderr)).toEqual([]);
    });

    it("is no command in a message under ESLint", async () => {
      const output = (await lint(root)).messages.map(({ message }) => message).join("\n");
      expect(output).toContain("boom");
      expect(commandsIn(output)).toEqual([]);
    });

    it("keeps its value in JSON", async () => {
      const { variables, notChecked } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
      expect([variables[0].name, notChecked[0].path]).toEqual([text, `${text}/QWEN.md`]);
      const results = JSON.parse((await runCommand(root, "--format", "json")).stdout);
      expect(results.map(({ filePath }) => filePath)).toContain(`${root}/${text}/${AGENT}`);
    });
  },
);
