import { testRule } from "../../support/rule-tester.js";
import { AGENT, config, CONFIG, fails, passes, pinned, replaces, said } from "./cases.js";

const permission = (rules) => pinned(`permission: { ${rules} }`);
const project = (text) => ({ siblings: { [CONFIG]: text } });
const SERVER = project('{ "mcp": { "db": {} } }');
const ONE_SWITCH = "`write`, `edit` and `patch` are one switch and the last wins";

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

const error = (code, problem, outcome, advice, rest) =>
  fails(code, "ineffectiveRestriction", said(problem, outcome, advice), rest);
const warning = (code, problem, outcome, advice, rest) =>
  fails(code, "ineffectiveTool", said(problem, outcome, advice), rest);

testRule("no-ineffective-restriction", {
  valid: [...SOUND, passes(permission("write: deny, edit: deny"))],
  invalid: [
    ...Object.entries({ Bash: "bash", write: "edit", web_fetch: "webfetch", mcp__db__drop: "db_drop" }).map(
      ([name, meant]) =>
        error(
          permission(`«${name}»: deny`),
          `No permission is named \`${name}\``,
          "this limits nothing",
          `Use \`${meant}\`.`,
          replaces(name, meant),
        ),
    ),
    error(permission("«db»: deny"), "No permission is named `db`", "this limits nothing", "Use `db_*`.", {
      ...SERVER,
      ...replaces("db", '"db_*"', "db_*"),
    }),
    error(
      permission("«bash(rm *)»: ask"),
      "No permission is named `bash(rm *)`",
      "this limits nothing",
      "Write the pattern as a key under `permission.bash`.",
    ),
    error(
      permission('bash: { «"rm:*"»: deny }'),
      "OpenCode looks for this `:` in the command",
      "this matches nothing",
      "Write `rm *`.",
      replaces("rm:*", "rm *"),
    ),
    error(
      permission('edit: { «"./a/*"»: deny }'),
      "No path starts with `./`",
      "this matches nothing",
      "Write `a/*`.",
      replaces("./a/*", "a/*"),
    ),
    error(
      permission('edit: { «"*.{js,ts}"»: deny }'),
      "OpenCode does not expand braces",
      "this matches nothing",
      "Write `*.js` and `*.ts`.",
    ),
    error(permission('edit: { «"**/*"»: deny }'), "`**/` needs a folder", "this misses the top folder", "Add `*`."),
    error(
      permission('edit: { «"**/*.lock"»: deny }'),
      "`**/` needs a folder",
      "this misses the top folder",
      "Add `*.lock`.",
    ),
    error(
      permission('«edit»: deny, "*": ask'),
      "`*` comes later and the last match wins",
      "OpenCode asks for this",
      "Move this rule below it.",
    ),
    error(
      permission('bash: { «git»: deny, "git *": allow }'),
      "`git *` comes later and the last match wins",
      "this is allowed",
      "Move this rule below it.",
    ),
    error(pinned("tools: { «write»: false, edit: true }"), ONE_SWITCH, "this is allowed", "Keep one of them."),
    error(
      pinned("tools: { «bash»: false }\npermission: { bash: allow }"),
      "`permission` replaces this rule",
      "this is allowed",
      "Keep one of the two.",
    ),
    error(
      config('"permission": { «"bash"»: "deny" }'),
      "Another definition of this agent replaces this rule",
      "this is allowed",
      "Keep one of the two.",
      {
        siblings: { [AGENT]: permission("bash: allow") },
      },
    ),
    error(
      permission('bash: { "*": allow, «rm»: deny }'),
      "Merging this agent's definitions puts `*` later and the last match wins",
      "this is allowed",
      "Keep its rules in one place.",
      project(config('"permission": { "bash": { "rm": "deny" } }')),
    ),
    error(
      pinned("«tools»: { read: true, write: true }"),
      "Listing tools takes no other away",
      "this agent still has `bash`",
      'Put `"*": false` first.',
    ),
    error(
      pinned("«permission»: { read: allow }"),
      "Listing tools takes no other away",
      "this agent still has `bash` and `edit`",
      'Put `"*": deny` first.',
    ),
    ...Object.entries({
      "allowed-tools": "Read",
      disallowedTools: "Bash",
      permissionMode: "plan",
      bash: "deny",
      permissions: "{ edit: false }",
    }).map(([key, value]) =>
      error(
        pinned(`«${key}»: ${value}`),
        `OpenCode ignores \`${key}\``,
        "it limits nothing",
        "Write the limits under `permission`.",
      ),
    ),
    error(
      pinned("«permissions»: { edit: deny }"),
      "OpenCode ignores `permissions`",
      "it limits nothing",
      "Write the limits under `permission`.",
      replaces("permissions", "permission"),
    ),
    error(
      '{ "agents": { "a": { «"permission"»: "deny" } } }',
      "OpenCode ignores `permission` under `agents`",
      "it limits nothing",
      "Move this agent under `agent`.",
    ),
  ],
});

testRule("no-ineffective-tools", {
  valid: [...SOUND, passes(permission("edits: allow"), { options: [{ additionalTools: ["edits"] }] })],
  invalid: [
    warning(
      permission("«write»: deny, edit: deny"),
      "No permission is named `write`",
      "this does nothing",
      "Use `edit`.",
    ),
    warning(
      permission('«read»: allow, "*": deny'),
      "`*` comes later and the last match wins",
      "this is denied",
      "Move this rule below it.",
    ),
    warning(pinned("tools: { «write»: true, patch: false }"), ONE_SWITCH, "this is denied", "Keep one of them."),
    warning(
      permission('«bash»: { "git *": allow }'),
      "All of `bash` is allowed already",
      "this list limits nothing",
      'Put `"*": deny` first.',
    ),
    warning(
      permission("«task»: allow"),
      "`subagent_depth` is 1",
      "a subagent cannot start another",
      "Raise it in `opencode.json`, or remove this.",
    ),
  ],
});
