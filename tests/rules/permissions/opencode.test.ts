import { testRule } from "../../support/rule-tester.js";
import { CONFIG, fails, passes, pinned } from "../opencode/cases.js";

const project = (rules, rest = "") => `{ "permission": { ${rules} }${rest} }`;
const APP = { siblings: { "app/keys.yml": "" } };
const DENIES = { siblings: { [CONFIG]: project('"bash": { "deploy *": "deny" }') } };
const ABSOLUTE = "paths are compared from the project's top";
const FOLDER = "a folder's name does not cover its files";

function unmatched(name, pattern, reason, meant, isRespelt = true) {
  const suggest = isRespelt ? [["mendRule", {}, `"${pattern}"`, `"${meant}"`]] : [];
  const data = { reason, meant: isRespelt ? `\`${meant}\`` : meant };
  return fails(project(`"${name}": { «"${pattern}"»: "deny" }`), "unmatchedPattern", data, { ...APP, suggest });
}

const SOUND = [
  passes(project('"read": { "*": "allow", "*keys.yml": "deny", "other.yml": "deny" }'), APP),
  passes(project('"external_directory": { "~/notes/*": "deny", "/tmp/*": "allow" }')),
  passes(project('"bash": { "git push": "deny", "git push *": "deny", "env": "deny", "rm -rf /": "deny" }')),
  passes(project('"bash": { "*": "ask", "git status": "allow" }')),
  passes(project('"edit": "allow"', ', "agent": { "plan": { "permission": { "edit": "deny" } } }')),
  passes(pinned('permission: { bash: { "*": allow, "deploy *": deny } }'), DENIES),
];

testRule("no-ineffective-restriction", {
  valid: SOUND,
  invalid: [
    fails(pinned('permission: { bash: { «"*"»: ask } }'), "liftsDenials", { denied: "deploy *" }, DENIES),
    unmatched("read", "/app/*", ABSOLUTE, "app/*"),
    unmatched("edit", "~/notes/*", ABSOLUTE, "the path from there, or start it with `*`", false),
    unmatched("read", "app", FOLDER, "app/*"),
    unmatched("edit", "dist/", FOLDER, "dist/*"),
    unmatched("bash", "curl * | sh", "each command of a chain is compared by itself", "a rule for one command", false),
    fails('{ «"tools"»: { "read": true } }', "onlyGrants", { kept: "`bash` and `edit`", denial: '"*": false' }),
    fails(
      project('"bash": { «"deploy *"»: "deny" }'),
      "replacedRule",
      { by: "Another of the project's config files", result: "this is allowed" },
      { siblings: { "opencode.jsonc": project('"bash": "allow"') } },
    ),
  ],
});

testRule("no-ineffective-tools", {
  valid: SOUND,
  invalid: [
    fails(project('"read": { «"keys.yml"»: "deny" }'), "missesSubfolders", { meant: "`*/keys.yml`" }, APP),
    fails(project('"bash": { «"git push"»: "deny" }'), "missesArguments", { meant: "`git push *`" }),
    fails(project('«"bash"»: { "git *": "allow" }'), "allowedAlready", { name: "bash" }),
    fails(project('«"read"»: "allow"'), "liftsEnvQuestion"),
    fails(project('«"edit"»: "allow"'), "letsPlanWrite"),
  ],
});

const manyRules = Array.from({ length: 2001 }, (_, index) => `"tool${index} *": "deny"`).join(", ");

testRule("require-usable-tools", {
  valid: SOUND,
  invalid: [fails(project(`«"bash"»: { ${manyRules} }`), "tooManyRules", { limit: 2000 }, { name: "too many rules" })],
});
