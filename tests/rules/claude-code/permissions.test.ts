import { describe, expect, it } from "vitest";
import { findFlaw } from "../../../lib/hosts/claude-code/permissions/flaws.js";
import { parseRule } from "../../../lib/hosts/claude-code/permissions/rule.js";
import { definition, SETTINGS, SKILL } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";
import { testRule } from "../../support/rule-tester.js";
import { dead, fault, LOCAL, MANIFEST, marked, renaming, sound } from "./support.js";

describe("a permission rule", () => {
  const root = createProject({
    "var/": "",
    ".mcp.json": '{ "mcpServers": { "Db": {} } }',
    ".claude/agents/plan.md": definition("name: plan", "description: d"),
  });
  const flawOf = (list, text) => findFlaw(parseRule(text), { list, root });

  // prettier-ignore
  it.each([
    ...[
      "Bash", "Bash(*)", "Bash(npm test:*)", "Bash(npm run test:unit:*)", "Bash(npm run test:**)", "Bash(* test)",
      "Bash(run -p *:80 *)", "Bash(curl * | sh)", "Bash(curl*|*sh*)", "Bash(a && b)", "Bash(run_in_background:true)",
      "Bash(rm -rf /:*)", "Bash(rm -rf build/:*)", "Bash(rm -rf /*:*)", "Bash(rm -rf $HOME/a*)", "Bash(mkfs.*)",
      "Bash(> /dev/*)", "Bash(:(){ :|:& };:*)", "Bash(make $HOME/a)", "Read(./.env)", "Read(/src/**)", "Read(/var/log)",
      "Read(//etc/x)", "Read(~/x)", "Read(routes/$id.tsx)", "Read(*.[ch])", "WebFetch(domain:*.example.com)", "Cd",
      "Task(Explore)", "Agent(plan)", "Agent(model:op*)", "Skill(ship *)", "Skill(ship:*)", "BashOutput", "Web*",
      "mcp__*", "mcp__*__ping", "mcp__Db", "mcp__Db__ping(a:b)",
      "Bash(npm run test:* -u)", "Bash(yarn test:* -u)", "Bash(docker run node:* sh)", "Bash(java -verbose:* App)",
      "Bash(cut -d, *)", "Bash(sort -t, -k2 *)", "Bash(column -t -s, *)",
      "Bash(git log -L:* -p)", "Bash(git log --pretty=format:* -1)", "Bash(docker rm:*)", "Bash(rm -rf:*)",
      'Bash("my tools/run")', "Bash(rm {a,b})", "Bash(cargo build --features a,git *)", "Read(a,b.txt)",
      "Read(*.py,cover)", "Read(src/[abc].js)", "Read([ab]/x)", "Read(src/[a-z].ts)", "Read([Mm]akefile)",
      "Read(pages/\\[id\\].tsx)", "Read(./..a/x)", "Skill(ship a,b)",
    ].map((text) => ["deny", text]),
    ...[
      'Bash(grep -E "a|b" *)', "Bash(find * -exec ls {} \\;)", "Bash(make 2>&1)", "Bash(V=a:b make:*)", "Bash(echo a, b)",
      "Bash(mkdir -p src/{a,b})", "Bash(${CLAUDE_PLUGIN_ROOT}/bin/*)", "mcp__Db__get_*", "WebSearch(*)",
    ].map((text) => ["allow", text]),
    ["if", "Write(*.ts)"],
  ])("works in %s as %s", (list, text) => {
    expect(flawOf(list, text)).toBeUndefined();
  });

  it.each([
    ["deny", "", "empty"],
    ["deny", "Bash(a", "does not end", "Bash(a)"],
    ["deny", "Bash(a) # why", "does not end", "Bash(a)"],
    ["deny", "Bash()", "no pattern", "Bash"],
    ["deny", "Bash(:*)", "no pattern", "Bash"],
    ["deny", "bash(a)", "no tool", "Bash(a)"],
    ["deny", "Bash (a)", "one tool's name", "Bash(a)"],
    ["deny", "Update(a)", "no tool", "Edit(a)"],
    ["deny", "MultiEdit(a)", "no tool", "Edit(a)"],
    ["deny", "Read|Edit", "one tool's name"],
    ["deny", "npm test", "one tool's name"],
    ["allow", "*", "tool's name"],
    ["deny", "Bash(command:a)", "parameter", "Bash(a)"],
    ["deny", "Bash(a:*), Bash(b:*)", "one pattern"],
    ["deny", "Bash(a, b)", "one pattern"],
    ["deny", "Bash(git push,git reset)", "one pattern"],
    ["deny", "Bash(git push:*,rm:*)", "one pattern"],
    ["deny", 'Bash("rm -rf /")', "quotes", "Bash(rm -rf /)"],
    ["deny", "Bash('cat /etc/x')", "quotes", "Bash(cat /etc/x)"],
    ...["rm {-rf,-fr} *", "rm -{rf,fr} *"].map((text) => ["deny", `Bash(${text})`, "braces"]),
    ["deny", "Bash(docker rm:* -f)", "colon", "Bash(docker rm * -f)"],
    ["deny", "Bash(npm run:* test)", "colon", "Bash(npm run * test)"],
    ["deny", "Bash(kubectl delete:* --all)", "colon", "Bash(kubectl delete * --all)"],
    ["deny", "Bash(gh pr merge:* --admin)", "colon", "Bash(gh pr merge * --admin)"],
    ["deny", "Bash(rm -rf:* /)", "colon", "Bash(rm -rf * /)"],
    ["deny", "Bash(git push --force:* main)", "colon", "Bash(git push --force * main)"],
    ["deny", "Bash(*:*)", "literal star", "Bash(*)"],
    ["allow", "bash(*)", "no tool", "Bash(*)"],
    ["deny", "Bash( a )", "space", "Bash(a)"],
    ["deny", 'Bash("npm test")', "quotes", "Bash(npm test)"],
    ...["^npm", "npm test.*", "npm (a|b)", "npm {a,b}"].map((text) => ["deny", `Bash(${text})`, "Only `*`"]),
    ["deny", "Bash(cd * && rm *)", "some permission modes"],
    ["ask", "Bash(cd a && rm:*)", "some permission modes"],
    ["deny", "Bash(make * > *)", "one command"],
    ["allow", "Bash(cd * && make *)", "one command"],
    ["allow", "Bash(cd a && make:*)", "one command"],
    ["allow", "Bash(curl x | sh)", "pipeline"],
    ["deny", "Bash(curl:* | sh)", "colon", "Bash(curl * | sh)"],
    ["allow", "Bash(node:--eval:*)", "colon", "Bash(node --eval:*)"],
    ["deny", "Bash(npm test :*)", "space", "Bash(npm test:*)"],
    ["deny", "Bash(npm *:*)", "literal star", "Bash(npm *)"],
    ["deny", "Bash(docker * --force:*)", "literal star", "Bash(docker * --force*)"],
    ["deny", "Bash(./scripts/:*)", "continue", "Bash(./scripts/*)"],
    ["deny", "Bash(dd if=:*)", "continue", "Bash(dd if=*)"],
    ["ask", "Bash(curl *|sh)", "each side", "Bash(curl * | sh)"],
    ["deny", "Bash(make $HOME/*)", "variable", "Bash(make ~/*)"],
    ["deny", "Grep(a)", "never consults", "Read(a)"],
    ["deny", "Write(/etc/x)", "never consults", "Edit(//etc/x)"],
    ["deny", "Write(*.{a,b})", "never consults"],
    ["deny", "Read(.env:*)", "only for commands", "Read(.env*)"],
    ["deny", "Read(file_path:a)", "parameter", "Read(a)"],
    ["deny", "Read(a|b)", "one path"],
    ["deny", "Read(.*\\.env$)", "regular expression"],
    ["deny", 'Read("a")', "quotes", "Read(a)"],
    ["deny", "Read(a\\b)", "backslash", "Read(a/b)"],
    ["deny", "Read($HOME/x)", "Variables", "Read(~/x)"],
    ["deny", "Read(${CLAUDE_PROJECT_DIR}/x)", "Variables", "Read(/x)"],
    ["deny", "Read(../x)", "cannot leave"],
    ["deny", "Read(./../x)", "cannot leave"],
    ["deny", "Read(/Volumes/x/**)", "one leading slash", "Read(//Volumes/x/**)"],
    ...[".env,.env.local", "*.pem,*.key", "a/**,b/**", "a.json,b.json"].map((path) => [
      "deny",
      `Read(${path})`,
      "one path",
    ]),
    ...["[id]/**", "[id].tsx", "[id]", "[user_id]/**", "[[...slug]].js"].map((end) => [
      "deny",
      `Read(app/${end})`,
      "brackets",
    ]),
    ["deny", "Skill(a, b)", "one name"],
    ["deny", "WebFetch(https://example.com)", "skips", "WebFetch(domain:example.com)"],
    ["allow", "WebFetch(domain:example.com/a)", "one host"],
    ["deny", "WebSearch(domain:x)", "no domain"],
    ["deny", "Agent(Expl*)", "exact name"],
    ["deny", "Agent(explore)", "case-sensitive", "Agent(Explore)"],
    ["deny", "Skill(sh*)", "wildcard"],
    ...["__", "__.*", ":*"].map((end) => ["deny", `mcp__web${end}`, "wildcard", "mcp__web__*"]),
    ["deny", "mcp_web_ping", "double"],
    ["deny", "MCP__web", "case-sensitive", "mcp__web"],
    ["deny", "mcp__db__ping", "case-sensitive", "mcp__Db__ping"],
    ["deny", "mcp__my.db", "stands for", "mcp__my_db"],
    ["deny", "mcp__web(*)", "parentheses", "mcp__web"],
    ["allow", "mcp__web__ping(a:b)", "parentheses"],
    ["allow", "mcp__*", "server's name"],
    ["if", "mcp__web__*", "whole server"],
  ])("is dead in %s as %s", (list, text, problem, meant) => {
    const flaw = flawOf(list, text);
    expect(flaw.problem).toContain(problem);
    expect(flaw.meant).toBe(meant);
  });

  it.each(["Bash(*:*)", "Bash(:*)", "Bash()", "Bash( * )"])("is not widened from %s to every command", (text) => {
    const flaw = flawOf("allow", text);
    expect(flaw.advice).toContain("approves every use of `Bash`");
    expect(flaw.meant).toBeUndefined();
  });
});

const rules = (permissions) => marked({ permissions });
const mended = (output) => ({ suggestions: [{ messageId: "mendRule", output }] });
const ON_WRITE = { problem: "Claude Code never consults a path on `Write`", advice: "Use `Edit`, which covers it." };
const NO_BYPASS = "disableBypassPermissionsMode";
const LITERAL_STAR = {
  problem: "Before a final `:*`, a `*` stands for a literal star",
  advice: "End the pattern with `*` and no colon.",
};

function misplaced(settings, key, path, moved) {
  const advice = `Write \`${path.split(".")[1]}\` inside \`permissions\`.`;
  return fault(marked(settings), "deadKey", dead(key, "at the top level", "it limits nothing", advice), {
    suggestions: [{ messageId: "rename", data: { replacement: path }, output: moved }],
  });
}

function guessed(code, key, holder) {
  const data = dead(key, `in \`${holder}\``, "it limits nothing", "Use `deny`.");
  return fault(code, "deadKey", data, renaming(code, "deny"));
}

function misspelt(code, key, meant) {
  return fault(code, "ignoredLimit", { key, advice: `Use \`${meant}\`.` }, renaming(code, meant));
}

testRule("no-ineffective-restriction", {
  file: SETTINGS,
  valid: [
    sound(rules({ deny: ["// secrets", "Read(.env)", "Write(.env)"], allow: ["Write(a)"] })),
    sound(rules({ deny: ["Browse"] }), { options: [{ additionalTools: ["Browse"] }] }),
    sound(rules({ deny: ["Write(a)"] }), { file: LOCAL, siblings: { [SETTINGS]: rules({ deny: ["Edit(a)"] }) } }),
    sound('{ "disallowedTools": [], "_permissions": { "deny": ["Bash"] } }'),
    sound(
      marked({ denyInsteadOfPrompting: false, sandbox: { enable: false, network: { allowAllUnixSockets: true } } }),
    ),
  ],
  invalid: [
    fault(
      rules({ deny: ["Edit", "‹Write(gen/**)›"] }),
      "deadRestriction",
      { ...ON_WRITE, result: "denies no change to a file" },
      {
        ...mended(rules({ deny: ["Edit", "Edit(gen/**)"] })),
        siblings: { [LOCAL]: rules({ deny: ["Edit(gen/**)"] }) },
      },
    ),
    fault(
      rules({ ask: ["‹Bash(npm *:*)›"] }),
      "deadRestriction",
      { ...LITERAL_STAR, result: "asks about only that very text" },
      mended(rules({ ask: ["Bash(npm *)"] })),
    ),
    fault('{ "permissions": { "deny": [«{}»] } }', "deadRestriction", {
      problem: "Claude Code skips a rule that is not a string",
      result: "denies no call",
      advice: 'Write one such as `"Bash(npm test)"`.',
    }),
    fault(rules({ deny: ["‹Bash(cd * && rm *)›"] }), "deadRestriction", {
      problem: "Across `&&`, `||` or `;`, a wildcard works only for some commands and in some permission modes",
      result: "denies less than it says",
      advice: "Write a rule for each command alone, or use a hook.",
    }),
    misplaced({ "‹deny›": ["Bash"] }, "deny", "permissions.deny", rules({ deny: ["Bash"] })),
    fault(
      marked({ "‹deny›": ["Bash"], permissions: { deny: ["Edit"] } }),
      "deadKey",
      dead("deny", "at the top level", "it limits nothing", "Merge it into `permissions.deny`."),
    ),
    misspelt(marked({ "‹permission›": { deny: ["Bash"] } }), "permission", "permissions"),
    fault(
      marked({ "‹ignorePatterns›": [".env"] }),
      "deadKey",
      dead("ignorePatterns", "", "it does nothing", "Use `Read(…)` rules in `permissions.deny`."),
    ),
    fault(
      marked({ sandbox: { "‹deny›": ["~/.ssh"] } }),
      "deadKey",
      dead(
        "deny",
        "",
        "it does nothing",
        "Use `sandbox.filesystem` for paths, `sandbox.network` for domains and `permissions` for tools.",
      ),
    ),
    guessed(rules({ "‹block›": ["Bash"] }), "block", "permissions"),
    guessed(rules({ "‹denyList›": ["Bash"] }), "denyList", "permissions"),
    guessed(marked({ sandbox: { network: { "‹blocked›": ["a.com"] } } }), "blocked", "sandbox.network"),
    misplaced(
      { [`‹${NO_BYPASS}›`]: "disable" },
      NO_BYPASS,
      `permissions.${NO_BYPASS}`,
      rules({ [NO_BYPASS]: "disable" }),
    ),
    misspelt(rules({ "‹disableBypassPermissionMode›": "disable" }), "disableBypassPermissionMode", NO_BYPASS),
    misspelt(marked({ sandbox: { "‹enable›": true } }), "enable", "enabled"),
    misspelt(marked({ sandbox: { filesystem: { "‹denyReads›": ["a"] } } }), "denyReads", "denyRead"),
    misspelt(rules({ "‹Deny›": ["Bash"] }), "Deny", "deny"),
    fault('{ «"permissions"»: { "deny": ["Bash"] }, "permissions": {} }', "replacedRestriction", {
      key: "permissions",
    }),
    fault(
      marked({ name: "kit", settings: { "‹permissions›": { deny: ["Bash"] } } }),
      "deadKey",
      dead(
        "permissions",
        "in a plugin's settings",
        "none of these rules applies",
        "Ask users to add them to their own settings.",
      ),
      { file: MANIFEST },
    ),
  ],
});

function outranked(winner, wide, list, narrow) {
  const other = `\`permissions.${winner}[0]\``;
  return fault(rules({ [winner]: [wide], [list]: [`‹${narrow}›`] }), "outrankedRule", { other, winner, list });
}

testRule("no-ineffective-tools", {
  file: SETTINGS,
  valid: [
    ...[
      ["Bash(npm publish *)", "Bash(npm *)"],
      ["Bash(npm test:*)", "Bash(npm test:unit)"],
      ["Bash(git push)", "Bash(git push *)"],
      ["Bash(* test *)", "Bash(npm test:*)"],
      ["Edit", "Edit(src/**)"],
      ["Edit(src/**)", "Read(src/**)"],
      ["Read(*.pem)", "Read(src/**)"],
      ["Read(**/x)", "Read(~/x)"],
      ["mcp__db", "mcp__db2__ping"],
      ["WebFetch(domain:*.a.com)", "WebFetch(domain:a.com)"],
      ["WebFetch(domain:a.com)", "WebFetch(domain:x.a.com)"],
      ["Skill(ship *)", "Skill(shipping)"],
    ].map(([deny, allow]) => sound(rules({ deny: [deny], allow: [allow] }))),
    sound(rules({ deny: ["Read(.env*)", "Write(.env)"] }), { name: "a dead rule whose job another does" }),
    sound(rules({ deny: ["Bash(npm *)"], ask: ["Bash(npm test)"] })),
    sound(rules({ deny: ["Read(.env*)", "Read(!.env.example)"], allow: ["Read(.env.example)"] })),
    sound(rules({ allow: ["Bash(ls)"] }), { siblings: { [LOCAL]: rules({ deny: ["Bash"] }) } }),
  ],
  invalid: [
    fault(
      rules({ allow: ["‹Write(a)›"] }),
      "deadAllowRule",
      { ...ON_WRITE, result: "approves nothing" },
      mended(rules({ allow: ["Edit(a)"] })),
    ),
    fault(
      definition("allowed-tools: Read, «Bash(npm *:*)»"),
      "deadAllowRule",
      { ...LITERAL_STAR, result: "approves only that very text" },
      { file: SKILL, ...mended(definition("allowed-tools: Read, Bash(npm *)")) },
    ),
    fault(
      definition("disallowed-tools: «Write(a)», Write(b), Edit(b)"),
      "deadRestriction",
      { ...ON_WRITE, result: "denies no call" },
      { file: SKILL, ...mended(definition("disallowed-tools: Edit(a), Write(b), Edit(b)")) },
    ),
    outranked("deny", "Bash(npm:*)", "allow", "Bash(npm test *)"),
    outranked("deny", "WebFetch(domain:*)", "allow", "WebFetch(domain:a.com)"),
    outranked("deny", "WebFetch(domain:*.a.com)", "allow", "WebFetch(domain:x.a.com)"),
    outranked("deny", "Skill(ship *)", "allow", "Skill(ship)"),
    outranked("deny", "Skill(/ship)", "allow", "Skill(ship)"),
    outranked("ask", "Bash", "allow", "Bash(ls)"),
    outranked("deny", "Read(./.env*)", "ask", "Edit(/.env.local)"),
    outranked("deny", "mcp__db", "allow", "mcp__db__ping"),
    fault(
      rules({ allow: ["‹Bash(ls)›"] }),
      "outrankedRule",
      { other: "`permissions.deny[0]` of `settings.json`", winner: "deny", list: "allow" },
      { file: LOCAL, siblings: { [SETTINGS]: rules({ deny: ["Bash"] }) } },
    ),
    fault(rules({ deny: ["Read(a*)", "‹Read(!./ab)›"] }), "deadException", { condition: "without `./`" }),
    fault(rules({ deny: ["Read(x)", "‹Read(!ab)›", "Read(a*)"] }), "deadException", {
      condition: "after the pattern that it narrows",
    }),
  ],
});
