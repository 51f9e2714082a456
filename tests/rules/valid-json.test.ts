import { LIMITS } from "../../parsers/read-error.js";
import { CHANGE_HARNESS, GLOBAL_HARNESS, PHARN } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const outcome = "the harness refuses this file";

function comment(name, code, output) {
  return {
    name,
    code,
    errors: [{ messageId: "jsonComment", data: { outcome }, suggestions: [{ messageId: "removeComment", output }] }],
  };
}

function syntax(name, code, reason) {
  return { name, code, errors: [{ messageId: "invalidJson", data: { reason, outcome } }] };
}

testRule("valid-json", {
  file: GLOBAL_HARNESS,
  valid: [
    { name: "CRLF and tabs", code: '{\r\n\t"maxStageAttempts": 2\r\n}' },
    { name: "syntax inside a string", code: `{ "a": "// not, ] 'this'" }` },
    { name: "`__proto__` twice", code: '{ "__proto__": 1, "__proto__": 2 }' },
    { name: "an archived change", file: "openspec/changes/archive/old/harness.json", code: "{,", ignoredPath: true },
    { name: "another tool's file", file: "tsconfig.json", code: "{} // fine there", ignoredPath: true },
  ],
  invalid: [
    {
      name: "a byte order mark",
      file: PHARN,
      code: "\uFEFF«»{}",
      output: "{}",
      errors: [{ messageId: "bom", data: { outcome: "PHARN refuses this file" } }],
    },
    {
      name: "trailing commas",
      file: CHANGE_HARNESS,
      code: '{ "😀": [1«,» ]«,»\r\n}',
      output: '{ "😀": [1 ]\r\n}',
      errors: [
        { messageId: "trailingComma", data: { outcome } },
        { messageId: "trailingComma", data: { outcome } },
      ],
    },
    {
      name: "single quotes",
      code: `{ «'a'»: «'it\\'s "so"'» }`,
      output: `{ "a": "it's \\"so\\"" }`,
      errors: [
        { messageId: "singleQuotes", data: { outcome } },
        { messageId: "singleQuotes", data: { outcome } },
      ],
    },
    {
      name: "unquoted keys",
      code: "{ «hints»: 1, «null»: 2 }",
      output: '{ "hints": 1, "null": 2 }',
      errors: [
        { messageId: "unquotedKey", data: { outcome } },
        { messageId: "unquotedKey", data: { outcome } },
      ],
    },
    comment("a comment on its own line", '{\n  «// why»\n  "a": 1\n}', '{\n  "a": 1\n}'),
    comment("a comment on the first line, with CRLF", "«// why»\r\n{}\r\n", "{}\r\n"),
    comment("a comment after a value", '{\n  "a": 1 «// why»\n}', '{\n  "a": 1\n}'),
    comment("a comment before a key", '{\n  «/* why */» "a": 1\n}', '{\n  "a": 1\n}'),
    { name: "an empty file", code: "«» \n", errors: [{ messageId: "emptyJson", data: { outcome } }] },
    { name: "UTF-16", code: "«»\uFFFD\uFFFD{\0}\0", errors: [{ messageId: "jsonNotUtf8", data: { outcome } }] },
    syntax("a missing comma", '{ "a": 1 «"»b": 2 }', `Unexpected token '"b"'`),
    syntax("a missing brace", '{ "a": 1«»\n', "Unexpected end of file"),
    syntax("a whole emoji is marked", '{ "a": «😀» }', "Unexpected character '😀'"),
    syntax("a number that only JavaScript reads", '{ "a": «0»x10 }', "Invalid number 0x10"),
    {
      name: "more than we read",
      code: `«{»${" ".repeat(LIMITS.jsonLength)}}`,
      errors: [{ messageId: "jsonOverLimit", data: { reason: `it is longer than ${LIMITS.jsonLength} characters` } }],
    },
  ],
});
