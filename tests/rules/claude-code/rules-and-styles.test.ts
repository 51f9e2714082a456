import { definition, PLUGIN } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, rename, replace, works } from "./short-cases.js";

const paths = (...patterns) => definition("paths:", ...patterns.map((pattern) => `  - ${pattern}`));
const unexcluded = (code, example) => fails(code, "deadNegation", { kind: "rule", example });

/** A slip that can be mended is answered with the mended pattern. */
function dead(code, [reason, advice], suggestion) {
  return fails(
    code,
    "deadPattern",
    { reason, advice: advice ?? `Write \`${suggestion[3].replacement}\`.` },
    suggestion,
  );
}

const SPACES = ["spaces and line breaks do not separate patterns", "Write a list, or put commas between them."];
const DOT = ["no path that it is compared with starts with `./`"];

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
    fails(definition("«globs»: src/**"), "foreignScope", { key: "globs" }, rename("globs", "paths")),
    fails(
      definition("«Paths»: [src/**]").replaceAll("\n", "\r\n"),
      "foreignScope",
      { key: "Paths" },
      rename("Paths", "paths"),
    ),
    fails(definition("«alwaysApply»: false"), "neverApplied"),
    fails(definition("paths: «[]»"), "noPatterns"),
    fails(definition("paths: «{ a: b }»"), "noPatterns"),
    fails(paths("«**/*.ts»"), "scopeNotYaml", {}, ["quote", "**/*.ts", '"**/*.ts"']),
    fails(definition('paths: "a"«, "b"»'), "scopeNotYaml"),
    fails("# Style\n\n«---»\npaths: src/**\n---\n", "scopeNotFenced"),
    fails("«\n»---\npaths: src/**\n---\n", "scopeNotFenced"),
    fails("«---»\npaths: src/**\n", "scopeNotFenced"),
    fails(definition("description: a «---» b", "paths: src/**"), "scopeCutOff"),
    fails(definition("paths: «[**/*.ts, *.{a,b}]»"), "unquotedList", { kind: "rule" }, [
      "quote",
      "**/*.ts, *.{a,b}",
      '"**/*.ts", "*.{a,b}"',
    ]),
    fails(definition('paths: «"!lib/**"»'), "onlyNegations", { kind: "rule" }),
    fails(paths("src/**/*.ts", "«!src/old/**/*»"), "unquotedNegation", {}, [
      "quote",
      "!src/old/**/*",
      '"!src/old/**/*"',
    ]),
    fails(definition("«paths»: src/**"), "ruleInPlugin", {}, undefined, {
      file: "kit/rules/style.md",
      siblings: PLUGIN,
    }),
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
      ["a backslash does not separate folders"],
      replace("src\\**\\*.ts", '"src/**/*.ts"', "src/**/*.ts"),
    ),
    dead(paths('"«*.@(ts|js)»"'), ["parentheses and `|` are ordinary characters"], replace("*.@(ts|js)", "*.{ts,js}")),
    dead(
      paths('"«app/[id]/**»"'),
      ["brackets stand for one of the characters inside them"],
      replace("[id]", "\\\\[id\\\\]", "app/\\[id\\]/**"),
    ),
    fails(definition("paths: «**/*.ts # why»"), "commentInPattern"),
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
      rename("keepCodingInstructions", "keep-coding-instructions"),
    ),
    fails(
      definition("name: a", "«model»: opus"),
      "deadKey",
      {
        key: "model",
        where: " in an output style",
        result: "the session's model stays as it is",
        advice: "Set `model` in the project's settings.",
      },
      ["remove", "model: opus\n", "", { key: "model" }],
    ),
    fails(
      definition("name: a", "«force-for-plugin»: true"),
      "deadKey",
      {
        key: "force-for-plugin",
        where: " outside a plugin",
        result: "this style is not forced on",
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
      name: "`keep-coding-instructions`",
      actual: "this string",
      expected: "`true` or `false`",
    }),
  ],
});

const outcome = "Claude Code names this style after its file and gives it none of its settings";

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
