import { expect, it } from "vitest";
import { createProject, lint } from "../../support/project.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, passes } from "../opencode/cases.js";

const SETTINGS = ".gemini/settings.json";
const POLICY = ".gemini/policies/team.toml";
const IN_SETTINGS = { file: SETTINGS };
const NAMED = { file: POLICY, siblings: { [SETTINGS]: '{ "policyPaths": ["./.gemini/policies/"] }' } };
const SERVERS = '"mcpServers": { "db": { "command": "db-server" } }';
const USE_POLICY = "To limit a part of a tool, write a policy and name it in `policyPaths`.";

const tools = (list, items, rest = "") => `{ "tools": { "${list}": [${items}] }${rest && `, ${rest}`} }`;
const rule = (keys, decision = "deny", priority = 100) =>
  `[[rule]]\ndecision = "${decision}"\npriority = ${priority}\n${keys}\n`;
const shell = (keys, ...rest) => rule(`toolName = "run_shell_command"\n${keys}`, ...rest);

function dead(place, code, [problem, result, advice], respelling) {
  const suggest = respelling ? [["mendRule", {}, ...respelling]] : [];
  return fails(code, "deadRule", { problem, result, advice }, { ...place, suggest });
}

const misnamed = (name, meant, result = "denies nothing") => [
  `No tool is named \`${name}\` here`,
  result,
  `Use \`${meant}\`.`,
];
const star = (result) => ["A `*` in a prefix is no wildcard", result, "End it with its last word."];
const ANCHORED = [
  "`commandRegex` is matched inside the call's JSON, where `^` and `$` find no start or end",
  "denies nothing",
  "Remove the `^`: it matches from the command's start anyway.",
];

const SOUND = [
  ...[
    tools("exclude", '"ShellTool", "WriteFileTool", "search_file_content", "mcp_db_drop", "mcp_db_*", "drop"'),
    tools("exclude", '"write"', SERVERS),
    tools("allowed", '"ShellTool(git)", "run_shell_command"'),
    tools("core", '"ShellTool(git)", "run_shell_command(npm test)", "read_file"'),
  ].map((code) => passes(code, IN_SETTINGS)),
  ...[
    shell('commandPrefix = ["deploy", "rm -rf /*"]') + shell('commandPrefix = "deploy preview"', "allow", 200),
    shell('commandPrefix = "deploy"') + shell('modes = ["yolo"]', "allow", 200),
    rule('mcpName = "db"\ntoolName = "write"'),
  ].map((code) => passes(code, NAMED)),
];

testRule("no-ineffective-restriction", {
  valid: [...SOUND, passes(tools("exclude", '"Bash", "ShellTool"'), IN_SETTINGS)],
  invalid: [
    ...Object.entries({ Bash: "run_shell_command", WriteFile: "write_file" }).map(([name, meant]) =>
      dead(IN_SETTINGS, tools("exclude", `«"${name}"»`), misnamed(name, meant), [name, meant]),
    ),
    ...["mcp__db__drop", "db__drop"].map((name) =>
      dead(
        IN_SETTINGS,
        tools("exclude", `«"${name}"»`),
        ["No MCP tool is named with `__`", "denies nothing", "Use `mcp_db_drop`."],
        [name, "mcp_db_drop"],
      ),
    ),
    dead(IN_SETTINGS, tools("exclude", '«"write_*"»'), [
      "A `*` stands only for every tool, or for all of a server's as in `mcp_db_*`",
      "denies nothing",
      "Name each tool.",
    ]),
    dead(IN_SETTINGS, tools("exclude", '«"run_shell_command(rm)"»'), [
      "`tools.exclude` takes only whole tools",
      "denies nothing",
      USE_POLICY,
    ]),
    dead(IN_SETTINGS, tools("core", '«"write_file(docs/*)"»'), [
      "Only the shell can be narrowed here",
      "allows all of `write_file`",
      USE_POLICY,
    ]),
    dead(NAMED, rule('toolName = «"ShellTool"»'), misnamed("ShellTool", "run_shell_command"), [
      "ShellTool",
      "run_shell_command",
    ]),
    dead(NAMED, shell("commandPrefix = «'deploy *'»"), star("denies nothing"), [" *", ""]),
    dead(NAMED, shell('commandPrefix = ["rm", «"deploy:*"»]'), star("misses this one"), [":*", ""]),
    dead(NAMED, shell('commandRegex = «"^deploy"»'), ANCHORED, ["^", ""]),
    dead(NAMED, shell('commandRegex = «"^(deploy|rm) "»'), ANCHORED, ["^", ""]),
    dead(NAMED, shell('commandRegex = «"^deploy|^rm"»'), ANCHORED),
    dead(NAMED, shell('commandRegex = «"deploy (?!preview)"»'), [
      "Gemini CLI's patterns cannot look ahead or behind",
      "denies nothing",
      "Write it without that.",
    ]),
    dead(
      NAMED,
      shell('commandPrefix = "git push"').replace("priority = 100", "«$&»") +
        shell('commandPrefix = "git"', "allow", 200),
      [
        "A rule with a higher `priority` covers all of this one",
        "never applies",
        "Raise this number above that rule's.",
      ],
    ),
  ],
});

testRule("no-ineffective-tools", {
  valid: SOUND,
  invalid: [
    dead(IN_SETTINGS, tools("core", '«"ReadFileTool"»'), misnamed("ReadFileTool", "read_file", "allows nothing"), [
      "ReadFileTool",
      "read_file",
    ]),
    dead(IN_SETTINGS, tools("allowed", '«"run_shell_command(git *)"»'), star("allows nothing"), [" *", ""]),
    dead(IN_SETTINGS, tools("allowed", '«"ShellTool(git)"», "ShellTool(npm)"'), [
      "`tools.allowed` narrows the shell",
      "denies every command that is not listed",
      "To approve a command and no more, write a policy.",
    ]),
    dead(IN_SETTINGS, tools("allowed", '«"Bash(git)"»'), misnamed("Bash", "run_shell_command", "allows nothing")),
  ],
});

const naming = (path) => ({ [SETTINGS]: JSON.stringify({ policyPaths: [path] }) });

it.each([
  ["a policy that nothing names", { [POLICY]: shell("") }, ["no-misplaced-definition"]],
  ["a policy below the named folder", { ...naming(".gemini"), [POLICY]: shell("") }, ["no-misplaced-definition"]],
  ["a user's own policy", { ".zshrc": "", [POLICY]: shell("") }, []],
  ["a policy elsewhere", { ...naming("ops/a.toml"), "ops/a.toml": shell("", "block") }, ["valid-settings"]],
  ["too high a priority", { ...naming(POLICY), [POLICY]: shell("", "deny", 1000) }, ["valid-settings"]],
  ["a byte order mark", { ...naming(POLICY), [POLICY]: `\uFEFF${shell("")}` }, ["valid-json"]],
  ["`[[rules]]`", { ...naming(POLICY), [POLICY]: shell("").replace("rule", "rules") }, ["no-ineffective-restriction"]],
  ["a path that leads nowhere", naming("policies"), ["no-ineffective-tools"]],
  ["a server that `tools.core` leaves out", { [SETTINGS]: tools("core", '"glob"', SERVERS) }, ["no-ineffective-tools"]],
  ["a server that `tools.core` lists", { [SETTINGS]: tools("core", '"mcp_db_get"', SERVERS) }, []],
])("judges %s", async (_, files, rules) => {
  const { messages } = await lint(createProject(files));
  expect(messages.map(({ rule: name }) => name)).toEqual(rules);
});
