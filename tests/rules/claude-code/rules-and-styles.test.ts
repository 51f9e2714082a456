import { definition, PLUGIN } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, replace, works } from "./short-cases.js";

const paths = (...patterns) => definition("paths:", ...patterns.map((pattern) => `  - ${pattern}`));
const scope = (code, [problem, outcome, advice], ...rest) =>
  fails(code, "ineffectiveScope", { problem, outcome, advice }, ...rest);
const always = (code, problem, advice, suggestion) =>
  scope(code, [problem, "this rule loads in every session", advice], suggestion);
const dead = (code, [reason, advice], suggestion) => fails(code, "deadPattern", { reason, advice }, suggestion);
const unexcluded = (code, example) => fails(code, "deadNegation", { subject: "this rule", example });

const FENCES = [
  "Claude Code reads frontmatter only from a `---` on the very first line to another below it",
  "Put the keys between two such lines.",
];
const INVALID = ["The frontmatter is not valid YAML", "Write `paths` as a list, with each pattern in quotes."];
const EMPTY = ["`paths` holds no pattern", "List some, each in quotes, or remove the key."];
const SPACES = ["spaces and line breaks do not separate patterns", "Write a list, or put commas between them."];
const DOT = ["no path that it is compared with starts with `./`", "Leave that out."];

testRule("no-ineffective-scope", {
  file: ".claude/rules/web/style.md",
  valid: [
    works("# Style\n\n---\n\nBe brief.\n"),
    works(definition("description: a: [b", '"c')),
    works(definition("alwaysApply: true", "globs: src/**")),
    works(definition('globs: "**/*"')),
    works(definition("globs: src/**", "paths: src/**")),
    works(definition("paths: **/*.ts")),
    works(definition("paths: {src,lib}/**/*.{ts,tsx}, docs/**")),
    works(paths("/src/**", "app/(shop)/**", "'app/\\[id\\]/**'", '"**/My Docs/**"', "src/[ab].ts", '"[Tt]ests/**"')),
    works(paths('"**/*.{ts,tsx}"', '"!**/*.test.ts"', '"!lib/**/*"')),
    works(paths("src/*", '"!src/old/**"')),
    works(definition("description: Notes"), { file: "kit/rules/notes.md", siblings: PLUGIN }),
  ],
  invalid: [
    always(
      definition("«globs»: src/**"),
      "Claude Code does not read `globs`",
      "Use `paths`.",
      replace("globs", "paths"),
    ),
    always(
      definition("«Paths»: [src/**]").replaceAll("\n", "\r\n"),
      "Claude Code does not read `Paths`",
      "Use `paths`.",
      replace("Paths", "paths"),
    ),
    always(
      definition("«alwaysApply»: false"),
      "Claude Code does not read `alwaysApply`",
      "Add `paths`, or make it a skill.",
    ),
    always(definition("paths: «[]»"), ...EMPTY),
    always(definition("paths: «{ a: b }»"), ...EMPTY),
    always(paths("«**/*.ts»"), ...INVALID, ["quote", "**/*.ts", '"**/*.ts"']),
    always(definition('paths: "a"«, "b"»'), ...INVALID),
    always("# Style\n\n«---»\npaths: src/**\n---\n", ...FENCES),
    always("«\n»---\npaths: src/**\n---\n", ...FENCES),
    always("«---»\npaths: src/**\n", ...FENCES),
    always(
      definition("description: a «---» b", "paths: src/**"),
      "Claude Code ends the frontmatter at this `---`, above `paths`",
      "Remove the dashes.",
    ),
    scope(
      definition("paths: «[**/*.ts, *.{a,b}]»"),
      [
        "This list is not valid YAML and is read as text, brackets included",
        "this rule does not load for these files",
        "Quote each pattern.",
      ],
      ["quote", "**/*.ts, *.{a,b}", '"**/*.ts", "*.{a,b}"'],
    ),
    scope(definition('paths: «"!lib/**"»'), [
      "A `!` pattern only takes back what another has matched",
      "this rule never loads",
      "Put a pattern such as `**/*.ts` first.",
    ]),
    scope(
      paths("src/**/*.ts", "«!src/old/**/*»"),
      ["YAML does not read an unquoted `!` as text", "this pattern excludes nothing", "Quote it."],
      ["quote", "!src/old/**/*", '"!src/old/**/*"'],
    ),
    scope(
      definition("«paths»: src/**"),
      [
        "Claude Code loads no rule from a plugin",
        "this one never arrives for these files",
        "Make it a skill, or have each project copy it to `.claude/rules`.",
      ],
      undefined,
      { file: "kit/rules/style.md", siblings: PLUGIN },
    ),
    dead(definition("paths: «src/**/*.ts lib/**»"), SPACES),
    dead(definition("paths: «|", "  src/**", "  lib/**»"), SPACES),
    dead(definition('paths: "lib/**, «./src/**»"'), DOT, replace("./src/**", "src/**")),
    dead(paths('"«./a.ts»"'), DOT, replace("./a.ts", "/a.ts")),
    dead(paths("«../src/**»"), [
      "no path that it is compared with has `..` in it",
      "Write it from the folder that holds `.claude`.",
    ]),
    dead(
      paths("«src\\**\\*.ts»"),
      ["a backslash does not separate folders", "Use `/`."],
      replace("src\\**\\*.ts", '"src/**/*.ts"', "src/**/*.ts"),
    ),
    dead(
      paths('"«*.@(ts|js)»"'),
      ["parentheses and `|` are ordinary characters", "Write alternatives as `{a,b}`."],
      replace("*.@(ts|js)", "*.{ts,js}"),
    ),
    dead(
      paths('"«app/[id]/**»"'),
      ["brackets stand for one of the characters inside them", "Put a backslash before each bracket."],
      replace("[id]", "\\\\[id\\\\]", "app/\\[id\\]/**"),
    ),
    dead(definition("paths: «**/*.ts # why»"), [
      "in a value that is not valid YAML, a comment is read as part of the pattern",
      "Quote the pattern.",
    ]),
    unexcluded(paths('"**/*.ts"', '"«!lib/**»"'), "lib/x.ts"),
    unexcluded(paths("src/**", '"«!**/*.test.ts»"'), "src/x/x.test.ts"),
  ],
});

const STYLE = ".claude/output-styles/terse.md";

testRule("no-ineffective-keys", {
  file: STYLE,
  valid: [
    works("Be brief.\n"),
    works(definition("name: Terse", "keep-coding-instructions: yes", "owner: docs")),
    works(definition("force-for-plugin: true"), { file: "kit/output-styles/terse.md", siblings: PLUGIN }),
  ],
  invalid: [
    fails(
      definition("«keepCodingInstructions»: true"),
      "misspeltKey",
      { key: "keepCodingInstructions", meant: "keep-coding-instructions" },
      replace("keepCodingInstructions", "keep-coding-instructions"),
    ),
    fails(
      definition("name: a", "«model»: opus"),
      "ineffectiveKey",
      {
        problem: "An output style has no `model`",
        outcome: "the session's model stays as it is",
        advice: "Set `model` in the project's settings.",
      },
      ["remove", "model: opus\n", "", { key: "model" }],
    ),
    fails(
      definition("name: a", "«force-for-plugin»: true"),
      "ineffectiveKey",
      {
        problem: "Claude Code reads `force-for-plugin` only in a plugin",
        outcome: "this style is not forced on",
        advice: "Set `outputStyle` in the project's settings.",
      },
      ["remove", "force-for-plugin: true\n", "", { key: "force-for-plugin" }],
    ),
  ],
});

testRule("valid-frontmatter-values", {
  file: STYLE,
  valid: [works(definition('keep-coding-instructions: "true"'))],
  invalid: [
    fails(definition("keep-coding-instructions: «always»"), "ignoredValue", {
      name: "keep-coding-instructions",
      actual: '"always"',
      expected: "`true` or `false`",
    }),
  ],
});

const outcome = "this style is named after its file and has none of its settings";

testRule("valid-frontmatter", {
  file: STYLE,
  valid: [works(""), works(definition("description: Style: terse"))],
  invalid: [
    fails("«---»\nname: Terse\n", "unterminated", { outcome }),
    fails("# Terse\n«---»\nname: Terse\n---\n", "displaced", { outcome }),
    fails("«»a\0b\0", "notUtf8", { outcome: "Claude Code cannot read this rule" }, undefined, {
      file: ".claude/rules/a.md",
    }),
  ],
});
