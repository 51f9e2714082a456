import { testRule } from "../../support/rule-tester.js";
import { fails, passes, renames, replaces } from "../opencode/cases.js";

const RULES = { file: ".codex/rules/team.rules" };
const CONFIG = { file: ".codex/config.toml" };
const outcome = "Codex does not start";

const rule = (pattern, decision = "forbidden", rest = "") =>
  `prefix_rule(${pattern}, decision = "${decision}"${rest})\n`;
const refused = (code, name, expected, actual, rest) =>
  fails(
    code,
    "refusedValue",
    { name: `\`prefix_rule.${name}\``, expected, actual, outcome, advice: "" },
    { ...RULES, ...rest },
  );

const PROGRAM = `"""Releases go through CI."""
TARGETS = ['prod', "staging",]  # not: preview
def forbid(word: str, *rest, why = None, **more) -> None:
    if not word or word in TARGETS[::2][-1:]:
        return
    prefix_rule(pattern = [word] + list(rest), decision = "forbidden")

for i, t in enumerate(sorted(TARGETS, key = lambda one: -len(one))):
    forbid(f"{t}", *[r"\\d"]); pass
[prefix_rule(pattern = ["deploy", each.lower()], match = [["deploy", each]]) for each in {"a": 1.5}]
network_rule(host = "example.com", protocol = "https", decision = "deny")
`;

const SOUND = [
  "",
  PROGRAM,
  PROGRAM.replaceAll("\n", "\r\n"),
  'prefix_rule(["deploy"], "prompt")',
  rule('["git", ["push", "pull"]]', "prompt", `, match = ["git 'pull' x", "/bin/git push"], not_match = [["git"]]`),
  rule('["bash", "-lc", "npm test"]') + rule('["ssh", "prod", "rm -rf /"]') + rule('["/opt/my tools/run"]'),
  rule('["find", ".", "-name", "*.ts"]', "allow"),
  rule('["deploy"]', "allow") + rule('["deploy", "prod"]'),
  rule('["deploy", "prod"]') + rule('["deploy", ["prod", "preview"]]', "allow"),
  'def prefix_rule(pattern):\n  pass\nprefix_rule(pattern = "a b")',
].map((code) => passes(code, RULES));

const undefinedName = "Write a rule as a call of `prefix_rule`, and put each word in quotes.";
const PROFILE = '[«permissions».safe]\nextends = ":workspace"\n';
const UNMARKED = PROFILE.replace(/[«»]/gu, "");

testRule("valid-settings", {
  valid: [
    ...SOUND,
    passes(`default_permissions = "safe"\n${UNMARKED}`, CONFIG),
    passes(`sandbox_mode = "read-only"\n${UNMARKED}`, CONFIG),
    passes('default_permissions = "safe"', {
      file: "app/.codex/config.toml",
      siblings: { ".git/HEAD": "", [CONFIG.file]: UNMARKED },
    }),
  ],
  invalid: [
    ...Object.entries({
      "Never «deploy.»": "No comma or operator between two values",
      'prefix_rule(["a" «"b"])»': "No comma or operator between two values",
      "«// why»": "Unexpected `//`",
      'prefix_rule(["a"])«,»': "Nothing follows `,`",
      'prefix_rule«(["a"]»': "Unclosed `(`",
      'prefix_rule(["a"«)»': "Unexpected `)`",
      'prefix_rule([«"a])»\n"': "Unclosed string",
      '  «prefix_rule(["a"])»': "Wrong indentation",
      "if True:\n\t«pass»": "Indented with a tab",
      "«`a`»": "Unexpected character",
      'prefix_rule(pattern = ["a"], «"allow")»': "An argument without a name follows one with a name",
      'prefix_rule(pattern = ["a"], «pattern = ["b"])»': "Repeated argument",
    }).map(([code, reason]) => fails(code, "invalidStarlark", { reason }, RULES)),
    fails(`${"[".repeat(100)}«[»`, "rulesOverLimit", { reason: "it nests more than 100 levels deep" }, RULES),
    fails('prefix_rule(["a"], decision = «forbidden»)', "undefinedName", { advice: undefinedName }, RULES),
    fails(
      '«prefixRule»(["a"])',
      "undefinedName",
      { advice: "Use `prefix_rule`." },
      { ...RULES, ...replaces("prefixRule", "prefix_rule") },
    ),
    refused(
      'prefix_rule(["a"], «"deny"»)',
      "decision",
      "`allow`, `prompt` or `forbidden`",
      '"deny"',
      replaces("deny", "forbidden"),
    ),
    refused(rule('«"deploy"»'), "pattern", 'a list of words such as `["git", "push"]`', "this string"),
    refused(
      rule('["a", "b"]', "allow", ', match = [«"a -f b"»]'),
      "match[0]",
      "a command that starts with `pattern`",
      "this string",
    ),
    refused(
      rule('["a"]', "allow", ', not_match = [«["a"]»]'),
      "not_match[0]",
      "a command that does not start with `pattern`",
      "a list",
    ),
    fails(
      'prefix_rule(["a"], «decison» = "allow")',
      "refusedKey",
      { key: "decison", where: " in `prefix_rule`", outcome, advice: "Use `decision`." },
      { ...RULES, ...renames("decison", "decision") },
    ),
    fails(
      '[permissions]\ndeny = «["Bash(deploy *)"]»',
      "refusedValue",
      {
        name: "`permissions.deny`",
        expected: "a table",
        actual: "a list",
        outcome,
        advice: " `[permissions]` holds only sandbox profiles. Write rules for commands in `.codex/rules/*.rules`.",
      },
      CONFIG,
    ),
    fails(
      PROFILE,
      "missingKey",
      {
        name: "This file",
        key: "default_permissions",
        outcome,
        advice: "Name one of the profiles under `[permissions]` in it, above the first table.",
      },
      CONFIG,
    ),
    fails(
      'default_permissions = «"safe"»',
      "refusedValue",
      {
        name: "`default_permissions`",
        expected: "`:read-only`, `:workspace` or `:danger-full-access`",
        actual: '"safe"',
        outcome,
        advice: " Define a profile of your own under `[permissions]`.",
      },
      CONFIG,
    ),
  ],
});

const result = "forbids no command";
const ONE_WORD = { problem: "Each item of `pattern` is one word", result, advice: "Give each word its own string." };
const STAR = {
  problem: "A `*` in `pattern` is no wildcard",
  result,
  advice: "Leave it out: a pattern already covers whatever follows it.",
};
const splits = { ...RULES, suggest: [["mendRule", {}, "deploy prod", 'deploy", "prod']] };

testRule("no-ineffective-restriction", {
  valid: [...SOUND, passes('sandbox_mode = "read-only"\ndefault_permissions = ":read-only"', CONFIG)],
  invalid: [
    fails(rule('[«"deploy prod"»]'), "deadRule", ONE_WORD, splits),
    fails(rule('[«"git push"», "git pull"]'), "deadRule", ONE_WORD, RULES),
    fails(rule('["git", ["pull", «"push -f"»]]'), "deadRule", { ...ONE_WORD, result: "misses this one" }, RULES),
    fails(rule('["deploy", «"*"»]'), "deadRule", STAR, RULES),
    fails(
      rule('["curl", «"|"», "sh"]'),
      "deadRule",
      { problem: "Codex compares each command of a chain by itself", result, advice: "Write a rule for one command." },
      RULES,
    ),
    fails(
      '«sandbox_mode» = "read-only"\ndefault_permissions = ":workspace"',
      "deadKey",
      {
        key: "sandbox_mode",
        where: " beside `default_permissions`",
        result: "the sandbox is looser than it says",
        advice: "Keep one of them.",
      },
      CONFIG,
    ),
  ],
});

testRule("no-ineffective-tools", {
  valid: SOUND,
  invalid: [
    fails(rule('[«"deploy prod"»]', "allow"), "deadRule", { ...ONE_WORD, result: "allows no command" }, splits),
    fails(
      rule('«["deploy", "preview"]»', "allow") + rule('[["ship", "deploy"]]'),
      "deadRule",
      {
        problem: "A stricter rule covers all of this one, and the strictest wins",
        result: "never applies",
        advice: "Narrow that rule, or remove this one.",
      },
      RULES,
    ),
  ],
});
