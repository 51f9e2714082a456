import { AGENT, COMMAND, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const HINT = "argument-hint: <a> <b>";
const IN_PLUGIN = { file: "kit/skills/a/SKILL.md", siblings: PLUGIN };

const prompt = (body, ...keys) => ["---", "description: d", ...keys, "---", body, ""].join("\n");
const block = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
const clean = (name, code, rest) => ({ name, code, ...rest });
const fault = (name, code, messageId, data, rest) => ({ name, code, errors: [{ messageId, data }], ...rest });
const SECOND = { text: "$1", position: 2 };

testRule("no-ineffective-placeholder", {
  file: COMMAND,
  valid: [
    ...[
      ["commands", COMMAND],
      ["skills", SKILL],
      ["agents", AGENT],
    ].map(([key, file]) => ({
      name: `the plugin's folder in one of the project's ${key} that a manifest lists`,
      file,
      code: "---\ndescription: d\n---\nCopy ${CLAUDE_PLUGIN_ROOT}/notes.txt here.\n",
      siblings: { ".claude-plugin/plugin.json": JSON.stringify({ name: "kit", [key]: `./.claude/${key}/` }) },
    })),
    clean("counted from 0", prompt("Copy $0 to $1.", HINT)),
    clean("the first by its index", prompt("Copy $ARGUMENTS[0] to $1.")),
    clean("the first by its name", prompt("Copy $from to $1.", "arguments: from to")),
    clean("what Claude Code leaves alone", prompt("\\$1 ${1} $1x $1.50 $1,200 US$1 `awk -F: '{print $1}'`", HINT)),
    clean("a price", prompt("It costs $1 per run.")),
    clean("a list of placeholders", prompt("There are $ARGUMENTS, $1, $2.")),
    clean("code in a skill that takes no arguments", prompt(block("sh", 'echo "$1"')), { file: SKILL }),
    clean("an argument in code", prompt(block("python", 'open("$0")'), HINT)),
    clean("an argument after a program", prompt("Run `awk 'NR==1' $0`.", HINT)),
    clean("a shell variable of the same name", prompt(block("sh", "id=$0\necho ${id}"), "arguments: [id]")),
    clean("another tool's placeholder, as an example", prompt("Port $ARGUMENTS, with `{{args}}`.")),
    clean("a placeholder in the frontmatter", prompt("Go.", "argument-hint: $1")),
    clean("nobody invokes it", prompt("$1", "user-invocable: false", "disable-model-invocation: true")),
    clean("unreadable frontmatter", "---\n- a\n---\n$1\n"),
    clean("an agent's example", prompt("Commands take `$ARGUMENTS` and $1."), { file: AGENT }),
    clean("a skill's variables", prompt("${CLAUDE_SKILL_DIR}/a ${CLAUDE_PROJECT_DIR}/b"), { file: SKILL }),
    clean("a plugin's agent", prompt("${CLAUDE_PLUGIN_ROOT}/a ${CLAUDE_PROJECT_DIR}/b"), {
      file: PLUGIN_AGENT,
      siblings: PLUGIN,
    }),
    clean("a variable that is spoken of", prompt("Plugins have `${CLAUDE_PLUGIN_ROOT}`.")),
    clean("an example of a hook", prompt(block("json", '{ "a": "${CLAUDE_PLUGIN_ROOT}/a.sh" }'))),
    clean("a variable that the prompt sets", prompt("Run `SKILL_DIR=/a; ${SKILL_DIR}/b`."), { file: SKILL }),
    clean("a fallback that works", prompt("Run `${CLAUDE_PROJECT_DIR:-.}/a.sh`.")),
  ],
  invalid: [
    fault("counted from 1, once", prompt("Copy «$1» to $2, and keep $1.", HINT), "countedFromOne"),
    fault("no frontmatter", "Fix issue «$1».\n", "countedFromOne"),
    fault("in a command line", prompt(block("sh", "gh pr view «$1»")), "countedFromOne"),
    fault("CRLF and a BOM", `\uFEFF${prompt("Fix «$1».").replaceAll("\n", "\r\n")}`, "countedFromOne"),
    fault("a function", prompt(block("sh", 'say() {\n  echo "«$1»" "$1"\n}'), HINT), "argumentInCode", SECOND),
    fault("SQL", prompt(`$ARGUMENTS\n${block("sql", "select «$1»")}`), "argumentInCode", SECOND),
    fault("awk", prompt("Run `awk -F: '«$1»==\"x\"'`.", HINT), "argumentInCode", SECOND),
    fault("awk on several lines", prompt(block("", "awk '\n{print «$1»}\n'"), HINT), "argumentInCode", SECOND),
    fault("braces", prompt("Close «${id}».", "arguments: [id]"), "misspeltArgument", { text: "${id}", meant: "id" }),
    ...["${ARGUMENTS}", "{{args}}", "$arguments"].map((text) =>
      fault(text, prompt(`Fix «${text}».`), "misspeltArgument", { text, meant: "ARGUMENTS" }),
    ),
    ...["a, b", "<a> b"].map((names) =>
      fault(names, prompt("«$a» $b", `arguments: ${names}`), "misdeclaredArgument", { text: "$a", name: "a" }),
    ),
    fault("a dot for an index", prompt("Fix «$ARGUMENTS.0»."), "dottedArgument", { index: "0" }),
    fault("an agent", prompt("Review «$ARGUMENTS»."), "argumentsInAgent", {}, { file: AGENT }),
    ...[
      [SKILL, "${CLAUDE_PLUGIN_ROOT}", "a plugin"],
      [COMMAND, "${CLAUDE_SKILL_DIR}", "a skill"],
      [AGENT, "${CLAUDE_PROJECT_DIR}", "a skill, a command or a plugin"],
    ].map(([file, text, where]) =>
      fault(`${text} in ${file}`, prompt(`Run \`«${text}»/a.sh\`.`), "unfilledVariable", { text, where }, { file }),
    ),
    ...[
      ["$CLAUDE_PLUGIN_ROOT", "${CLAUDE_PLUGIN_ROOT}"],
      ["${CLAUDE_PLUGIN_ROOT:-.}", "${CLAUDE_PLUGIN_ROOT}"],
      ["${CLAUDE_PLUGINS_ROOT}", "${CLAUDE_PLUGIN_ROOT}"],
      ["${CLAUDE_SKILL_ROOT}", "${CLAUDE_SKILL_DIR}"],
      ["${SKILL_DIR}", "${CLAUDE_SKILL_DIR}"],
    ].map(([text, meant]) =>
      fault(text, prompt(`Read «${text}»/a.md.`), "misspeltVariable", { text, meant }, IN_PLUGIN),
    ),
  ],
});
