import { expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { agent, AGENT, COMMAND, definition } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";

const CONFIG = "eslint.config.js";
const INHERIT = { model: "inherit", chooser: "whatever its caller runs on" };
const REASON = "# inherit: follows the caller";

function approve(entry) {
  return [{ justified: [{ file: AGENT, why: "Agreed", rationale: "follows the caller$", ...entry }] }];
}

/** An approval's path is relative to the ESLint config, so the project needs one. */
function approved(entry) {
  return { options: approve(entry), siblings: { [CONFIG]: "" } };
}

function pins(...lines) {
  return ["opus", "sonnet", "haiku", "fable"].map((model) => ({
    messageId: "pin",
    data: { model },
    output: agent(...lines.map((line) => line.replace("$", model))),
  }));
}

function silent(name, lines, pinned = ["model: $"]) {
  return {
    name,
    code: agent(...lines),
    errors: [{ messageId: "silentInherit", data: INHERIT, suggestions: pins(...pinned) }],
  };
}

function stale(name, model, lines, kept) {
  const suggestions = [{ messageId: "removeComment", output: agent(...kept) }];
  return { name, code: agent(...lines), errors: [{ messageId: "staleReason", data: { model }, suggestions }] };
}

function listed(messageId, file, siblings = {}) {
  return {
    name: `the list names ${file}`,
    file: CONFIG,
    siblings,
    code: `export default ["«${file}»"];\n`,
    options: approve({ file }),
    errors: [{ messageId, data: { file } }],
  };
}

testRule("no-silent-inherit", {
  file: AGENT,
  valid: [
    { name: "a pin", code: agent("model: opus") },
    { name: "no model has its own rule", code: agent(REASON) },
    { name: "so has a misspelt `inherit`", code: agent(REASON, "model: inhert") },
    { name: "a reason", code: agent(REASON, "model: inherit") },
    {
      name: "a wrapped reason, with CRLF",
      code: agent("# inherit:", "#   呼び出し元", "model: inherit").replaceAll("\n", "\r\n"),
    },
    { name: "a reason in a repaired block", code: definition("description: a: b", REASON, "model: inherit") },
    { name: "a reason above another comment", code: agent(REASON, "", "# See the guide.", "model: inherit") },
    { name: "a command", file: COMMAND, code: definition("model: inherit") },
    { name: "an approval", code: agent(REASON, "model: inherit").replaceAll("\n", "\r\n"), ...approved() },
    {
      name: "a rationale in the prompt, and a Windows path",
      code: agent("model: inherit"),
      ...approved({ file: ".\\.claude\\agents\\reviewer.md", rationale: "^The prompt" }),
    },
    { name: "with a list, comments are not checked", code: agent(REASON, "model: opus"), options: [{ justified: [] }] },
    { name: "a listed agent exists", file: CONFIG, code: "", siblings: { [AGENT]: agent() }, options: approve() },
  ],
  invalid: [
    silent("no reason", ["model: «Inherit»"]),
    silent("an empty reason", ["# inherit:", "model: «inherit»"]),
    silent("a reason without words", ["# inherit: ...", "model: «inherit»"]),
    silent("another comment", ["# TODO", "model: «inherit»"], ["# TODO", "model: $"]),
    silent(
      "a comment apart from the marker",
      ["# inherit:", "", "# TODO", "model: «inherit»"],
      ["", "# TODO", "model: $"],
    ),
    silent("a trailing reason", [`model: «inherit» ${REASON}`], [`model: $ ${REASON}`]),
    silent("a reason above another key", [REASON, "color: red", "model: «inherit»"], ["color: red", "model: $"]),
    silent("a reason in prose", ["a: |", `  ${REASON}`, "model: «inherit»"], ["a: |", `  ${REASON}`, "model: $"]),
    stale("a wrapped reason on a pin", "opus", [`«${REASON}»`, "# at any tier", "model: opus"], ["model: opus"]),
    stale(
      "other comments stay",
      "team-large",
      [`«${REASON}»`, "", "# TODO", "model: team-large"],
      ["", "# TODO", "model: team-large"],
    ),
    {
      name: "a comment does not stand in for the list",
      code: agent(REASON, "model: «inherit»"),
      ...approved({ file: ".claude/agents/other.md" }),
      errors: [{ messageId: "notApproved", data: INHERIT, suggestions: pins(REASON, "model: $") }],
    },
    {
      name: "the reason was edited away",
      code: agent("# inherit: cheaper", "model: «inherit»"),
      ...approved(),
      errors: [{ messageId: "rationaleGone", data: { pattern: "/follows the caller$/m" } }],
    },
    {
      name: "an approved agent now pins",
      code: agent(REASON, "model: «opus»"),
      ...approved(),
      errors: [{ messageId: "staleApproval", data: { model: "opus" } }],
    },
    listed("approvedFileMissing", AGENT),
    listed("notAnAgent", COMMAND, { [COMMAND]: "Deploy.\n" }),
    listed("notAnAgent", ".claude/agents/team.md", { ".claude/agents/team.md/": "" }),
  ],
});

function lintWith(entry) {
  const rules = { "agent-config/no-silent-inherit": ["error", ...approve(entry)] };
  const root = createProject({ [AGENT]: agent("model: inherit") });
  return lint(root, { config: [...plugin.configs.recommended, { rules }] });
}

it("takes a RegExp with its flags, and a path from the working directory where there is no config", async () => {
  expect((await lintWith({ rationale: /the PROMPT/giu })).messages).toEqual([]);
  expect((await lintWith({ rationale: /the PROMPT/u })).messages).toMatchObject([{ messageId: "rationaleGone" }]);
});

it.each(["(", { source: "x" }])("names the entry whose rationale is %j", async (rationale) => {
  await expect(lintWith({ rationale })).rejects.toThrow(`justified[0] (${AGENT}) has an invalid \`rationale\``);
});

it("gives a CI runner no command from a rationale that is not valid", async () => {
  await expect(lintWith({ rationale: "##[error](" })).rejects.toThrow(String.raw`/\u0023#[error](/m`);
});
