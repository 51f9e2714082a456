import { testRule } from "../../support/rule-tester.js";
import { AGENT, config, CONFIG, fails, passes, pinned, renames } from "./cases.js";

const permission = (rules) => pinned(`permission: { ${rules} }`);
const project = (text) => ({ siblings: { [CONFIG]: text } });
const SERVER = project('{ "mcp": { "db": {} } }');
const ALLOWED = "this is allowed";
const advice = "Write the limits under `permission`.";
const respells = (from, to) => ({ suggest: [["mendRule", {}, from, to]] });

const SOUND = [
  passes(permission('"*": deny, read: allow, bash: { "*": ask, "git *": allow, "git push *": deny }')),
  passes(permission('edit: { "**/*.lock": deny, "*.lock": deny }, bash: { "npm run test:*": deny }, task: deny')),
  passes(permission("edit: allow, todowrite: allow")),
  passes(permission("lint: deny, db_drop: deny"), SERVER),
  passes(permission("shell: deny"), { siblings: { ".opencode/tools/shell.ts": "" } }),
  passes(permission('bash: { "echo *": allow }'), project('{ "tools": { "bash": false } }')),
  passes(permission("task: allow"), project('{ "subagent_depth": 2 }')),
  passes(pinned("base: &base\n  '*': allow\npermission:\n  <<: *base\n  bash: deny")),
  passes(pinned("tools: { bash: true, write: false, edit: false }\npermission: { bash: ask }")),
  passes(config('"tools": { "read": true }'), { siblings: { [AGENT]: pinned("tools: { edit: false }") } }),
];

testRule("no-ineffective-restriction", {
  valid: [...SOUND, passes(permission("write: deny, edit: deny"))],
  invalid: [
    ...Object.entries({ Bash: "bash", write: "edit", web_fetch: "webfetch", mcp__db__drop: "db_drop" }).map(
      ([name, meant]) =>
        fails(permission(`«${name}»: deny`), "unknownPermission", { name, meant }, renames(name, meant)),
    ),
    fails(
      permission("«db»: deny"),
      "unknownPermission",
      { name: "db", meant: "db_*" },
      { ...SERVER, ...renames("db", '"db_*"', "db_*") },
    ),
    fails(permission("«bash(rm *)»: ask"), "patternInName", { name: "bash(rm *)", meant: "bash" }),
    fails(
      permission('bash: { «"rm:*"»: deny }'),
      "unmatchedPattern",
      { reason: "its `:` is looked for in the command", meant: "`rm *`" },
      respells("rm:*", "rm *"),
    ),
    fails(
      permission('edit: { «"./a/*"»: deny }'),
      "unmatchedPattern",
      { reason: "no path starts with `./`", meant: "`a/*`" },
      respells("./a/*", "a/*"),
    ),
    fails(permission('edit: { «"*.{js,ts}"»: deny }'), "unmatchedPattern", {
      reason: "braces are not expanded",
      meant: "`*.js` and `*.ts`",
    }),
    fails(permission('edit: { «"**/*"»: deny }'), "missesTopFolder", { meant: "`*`" }),
    fails(permission('edit: { «"**/*.lock"»: deny }'), "missesTopFolder", { meant: "`*.lock`" }),
    fails(permission('«edit»: deny, "*": ask'), "laterRule", { later: "*", result: "OpenCode asks for this" }),
    fails(permission('bash: { «git»: deny, "git *": allow }'), "laterRule", { later: "git *", result: ALLOWED }),
    fails(pinned("tools: { «write»: false, edit: true }"), "oneSwitch", { result: ALLOWED }),
    fails(pinned("tools: { «bash»: false }\npermission: { bash: allow }"), "replacedRule", {
      by: "`permission`",
      result: ALLOWED,
    }),
    fails(
      config('"permission": { «"bash"»: "deny" }'),
      "replacedRule",
      { by: "Another definition of this agent", result: ALLOWED },
      { siblings: { [AGENT]: permission("bash: allow") } },
    ),
    fails(
      permission('bash: { "*": allow, «rm»: deny }'),
      "laterOnceMerged",
      { later: "*", result: ALLOWED },
      project(config('"permission": { "bash": { "rm": "deny" } }')),
    ),
    fails(pinned("«tools»: { read: true, write: true }"), "onlyGrants", { kept: "`bash`", denial: '"*": false' }),
    fails(pinned("«permission»: { read: allow }"), "onlyGrants", { kept: "`bash` and `edit`", denial: '"*": deny' }),
    fails(
      '{ "permission": { «"Bash"»: "deny" } }',
      "unknownPermission",
      { name: "Bash", meant: "bash" },
      renames("Bash", "bash"),
    ),
    fails('{ "permission": { «"edit"»: "deny", "*": "allow" } }', "laterRule", { later: "*", result: ALLOWED }),
    ...Object.entries({
      disallowedTools: "Bash",
      blockedTools: "Bash",
      permissionMode: "plan",
      permissions: "{ edit: false }",
    }).map(([key, value]) => fails(pinned(`«${key}»: ${value}`), "ignoredLimit", { key, advice })),
    fails(pinned("«allowed-tools»: Read"), "ignoredAllowList", { key: "allowed-tools", advice }),
    fails(pinned("«bash»: deny"), "deadKey", { key: "bash", where: "", result: "it limits nothing", advice }),
    fails(
      pinned("«permissions»: { edit: deny }"),
      "ignoredLimit",
      { key: "permissions", advice: "Use `permission`." },
      renames("permissions", "permission"),
    ),
    fails('{ "agents": { "a": { «"permission"»: "deny" } } }', "deadKey", {
      key: "permission",
      where: " under `agents`",
      result: "it limits nothing",
      advice: "Move this agent under `agent`.",
    }),
  ],
});

testRule("no-ineffective-tools", {
  valid: [...SOUND, passes(permission("edits: allow"), { options: [{ additionalTools: ["edits"] }] })],
  invalid: [
    fails(permission("«write»: deny, edit: deny"), "unknownPermission", { name: "write", meant: "edit" }),
    fails(permission('«read»: allow, "*": deny'), "laterRule", { later: "*", result: "this is denied" }),
    fails(pinned("tools: { «write»: true, patch: false }"), "oneSwitch", { result: "this is denied" }),
    fails(permission('«bash»: { "git *": allow }'), "allowedAlready", { name: "bash" }),
    fails(permission("«task»: allow"), "nestedSubagent"),
  ],
});
