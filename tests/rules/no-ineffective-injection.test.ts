import { agent, AGENT, COMMAND, json, PLUGIN, SETTINGS, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const prompt = (body, ...keys) => ["---", "description: d", ...keys, "---", body, ""].join("\n");
const allowing = (rules, body) => prompt(body, `allowed-tools: ${rules}`);
const settings = (value) => ({ siblings: { [SETTINGS]: json(value) } });
const clean = (name, code, rest) => ({ name, code, ...rest });
const fault = (name, code, messageId, data, rest) => ({ name, code, errors: [{ messageId, data }], ...rest });
const unapproved = (name, code, program) => fault(name, code, "unapprovedInjection", { program });

const LINT = "Lint: !`npm run lint`";
const preloading = (...keys) => ({ file: AGENT, siblings: { [SKILL]: prompt(LINT, ...keys) } });

testRule("no-ineffective-injection", {
  file: COMMAND,
  valid: [
    clean("read-only commands", prompt("!`git status | head -5` !`ls; pwd` !`node --version`")),
    clean("a rule", allowing("Bash(npm run:*)", LINT)),
    clean("all of Bash", allowing("Bash", "!`node a.js $(pwd)`")),
    clean("a rule with a space, which is all of Bash", allowing("Bash (git log *)", LINT)),
    clean("a rule in the settings", prompt(LINT), settings({ permissions: { allow: ["Bash(npm *)"] } })),
    clean("a mode that does not ask", prompt(LINT), settings({ permissions: { defaultMode: "auto" } })),
    clean("an argument may complete the rule", allowing("Bash(npm run lint)", "!`npm run $0`")),
    clean("a quoted script", allowing("Bash(${CLAUDE_PLUGIN_ROOT}/a.sh:*)", '!`"${CLAUDE_PLUGIN_ROOT}/a.sh" b`'), {
      file: "kit/commands/a.md",
      siblings: PLUGIN,
    }),
    clean("a fallback that no shell expands", prompt("!`echo '${DIR:-.}'`")),
    clean("PowerShell", prompt("!`Get-Date`", "shell: powershell")),
    clean("exclamation marks", prompt("Use `a !` or `b`, `vec!` or `(!` and `c`. Done!`d`")),
    clean("a block that opens with tildes", prompt("!`pwd`\n~~~!\nnpm test\n~~~")),
    clean("a space before a block's mark", prompt("!`pwd`\n``` !\nnpm test\n```")),
    clean("an agent's example", prompt("```md\n!`npm test`\n```"), { file: AGENT }),
    clean("a preload that permits its command", agent("skills: [release]"), preloading("allowed-tools: Bash(npm *)")),
    clean("a skill that is not preloaded", agent("skills: [release]"), preloading("disable-model-invocation: true")),
  ],
  invalid: [
    ...["(", '"', "=", "*", "/"].map((character) =>
      fault(`after ${character}`, prompt(`a ${character}«!\`pwd\`»`), "injectionAsText", { character }),
    ),
    unapproved("no rule", prompt("Lint: «!`npm run lint`»"), "npm run"),
    unapproved("CRLF", prompt("«!`npm test`»").replaceAll("\n", "\r\n"), "npm test"),
    unapproved("one part of a pipe", allowing("Bash(npm ls *)", "«!`npm ls | node a.js`»"), "node"),
    unapproved("git that writes", prompt("«!`git fetch`»"), "git fetch"),
    unapproved("a block of commands", prompt("«```!»\npwd\nnpm test\n```"), "npm test"),
    fault("an example", prompt("```md\n«!`your-command`»\n```"), "unapprovedExample", { program: "your-command" }),
    fault("a nested command", allowing("Bash(echo *), Bash(pwd)", "«!`echo $(pwd)`»"), "nestedInjection", {
      syntax: "$(…)",
    }),
    fault("a fallback", allowing("Bash(ls *)", '«!`ls "${DIR:-.}"`»'), "nestedInjection", { syntax: "${name:-…}" }),
    fault("an agent", prompt("Status: «!`git status`»"), "injectionInAgent", {}, { file: AGENT }),
    fault(
      "switched off",
      prompt("«!`pwd`»"),
      "injectionSwitchedOff",
      {},
      settings({ disableSkillShellExecution: true }),
    ),
    fault("a preload", agent("skills: [«release»]"), "preloadAborts", { name: "release" }, preloading()),
  ],
});
