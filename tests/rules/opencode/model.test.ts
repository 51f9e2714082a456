import { testRule } from "../../support/rule-tester.js";
import {
  AGENT,
  block,
  COMMAND,
  config,
  CONFIG,
  fails,
  passes,
  pinned,
  removes,
  replaces,
  said,
  SONNET,
} from "./cases.js";

const EXAMPLES = ["sonnet", "haiku", "opus"].map((family) => `anthropic/claude-${family}-5-5`);
const FORM = `Write \`provider/id\`, such as \`${EXAMPLES[0]}\`.`;
const FAILS = "every call to this agent fails";
const pins = (from, models, prefix = "") => ({
  suggest: models.map((model) => ["pin", { model }, from, prefix + model]),
});
const unusable = (model, problem, advice, models) =>
  fails(block(`model: «${model}»`), "unusableModel", said(problem, FAILS, advice), pins(model, models));

testRule("agent-model-declared", {
  valid: [
    ...["mode: primary", "disable: true", "# inherit: follows the session", "name: build"].map((keys) =>
      passes(block(keys)),
    ),
    ...["anthropic/claude-sonnet-9", "openrouter/anthropic/claude-sonnet-4.6", "Mine/Qwen 3"].map((model) =>
      passes(pinned("", model)),
    ),
    passes("The prompt.\n", { siblings: { ".opencode/opencode.jsonc": config("") } }),
    passes("The prompt.\n", { file: `app/${AGENT}`, siblings: { ".git/": "", [CONFIG]: config("") } }),
    passes("The prompt.\n", { file: ".opencode/modes/probe.md" }),
    passes(pinned("", "anthropic/ours"), {
      siblings: { [CONFIG]: '{ "provider": { "anthropic": { "models": { "ours": {} } } } }' },
    }),
    passes(pinned("", "ours"), { options: [{ allow: ["ours"] }] }),
    passes('{ "agent": { "probe": { "steps": 1 } } }', { siblings: { [AGENT]: pinned("") } }),
    passes('{ "agent": { "a": { "model": "{env:MODEL}" }, "b": { // inherit: follows the session\n} } }'),
    passes(
      `{ "agents": { "a": { "model": "${SONNET}#low" }, "b": { "model": { "providerID": "a", "model": "b" } } } }`,
    ),
  ],
  invalid: [
    fails(
      "---\nmode: all\n«---»\n",
      "missingModel",
      { example: `model: ${EXAMPLES[0]}` },
      pins("all", EXAMPLES, "all\nmodel: "),
    ),
    fails('{ "agent": { «"prboe"»: {} } }', "missingModel", { example: `"model": "${EXAMPLES[0]}"` }),
    fails("«The prompt.»\n", "modelWithoutBlock"),
    fails("«The prompt.»\n", "modelWithoutBlock", {}, { file: `app/${AGENT}`, siblings: { [CONFIG]: config("") } }),
    fails("«---»\nmodel: a/b\n\nThe prompt.\n", "modelNotClosed"),
    fails("---\nmodel: a/b\ndescription: a: b\n«---»\n", "modelUnreadable"),
    fails(
      "«---js»\n---\n",
      "unusableModel",
      said("This block is JavaScript", "its model is unknown", "Write it as YAML."),
    ),
    fails(
      block("model: «4»"),
      "unusableModel",
      said("`model` is 4", "no model is chosen", `Name one, such as \`${EXAMPLES[0]}\`.`),
      pins("4", EXAMPLES),
    ),
    unusable("inherit", "OpenCode has no `inherit`", "Name a model, or remove the key to use the caller's.", EXAMPLES),
    unusable("haiku", "`haiku` is not a provider and an id", FORM, [EXAMPLES[1]]),
    unusable("anthropic/claude-sonnet-4.6", "OpenCode has no model `anthropic/claude-sonnet-4.6`", FORM, [
      SONNET,
      EXAMPLES[0],
    ]),
    unusable(
      `${SONNET}#high`,
      "OpenCode takes the `#` for part of the model's id",
      "Set `variant` as a key of its own.",
      [SONNET, EXAMPLES[0]],
    ),
    unusable("a/{env:ID}", "OpenCode fills in `{env:…}` and `{file:…}` only in JSON", FORM, EXAMPLES),
    fails(
      '{ "agent": { "a": { "model": «"opus"» } } }',
      "unusableModel",
      said("`opus` is not a provider and an id", FAILS, FORM),
      pins("opus", [EXAMPLES[2]]),
    ),
  ],
});

testRule("valid-skill-model", {
  valid: [passes(block("description: d"), { file: COMMAND })],
  invalid: [
    fails(
      block("model: «opus»"),
      "unusableSkillModel",
      said("`opus` is not a provider and an id", "every call to this command fails", FORM),
      {
        file: COMMAND,
        ...pins("opus", [EXAMPLES[2]]),
      },
    ),
  ],
});

testRule("no-retired-model", {
  valid: [passes(pinned("", "openrouter/anthropic/claude-3-opus"))],
  invalid: [
    fails(
      block("model: «anthropic/claude-3-opus-latest»"),
      "retiredModel",
      { model: "anthropic/claude-3-opus-latest", date: "2026-01-05", kind: "agent", successor: EXAMPLES[2] },
      pins(/anthropic.*/u, [EXAMPLES[2]]),
    ),
    fails(
      block("model: «a/b»"),
      "listedAsRetired",
      { model: "a/b", kind: "agent" },
      { options: [{ additionalModels: ["b"] }] },
    ),
  ],
});

testRule("no-silent-inherit", {
  valid: [passes(block("# inherit: follows the session"))],
  invalid: [
    fails(
      block("«# inherit: once»\nmodel: a/b"),
      "staleReason",
      { model: "a/b" },
      { suggest: [["removeReason", {}, /#.*\n/u, ""]] },
    ),
  ],
});

const effort = (code, problem, outcome, advice, rest) =>
  fails(code, "ineffectiveEffort", said(problem, outcome, advice), rest);

testRule("no-ineffective-effort", {
  valid: [
    passes(pinned("variant: low")),
    passes(pinned("options:\n  effort: low")),
    passes(pinned("variant: any\nreasoningEffort: high", "openai/gpt-5.5")),
    passes(block("variant: low"), { siblings: { [CONFIG]: config("") } }),
  ],
  invalid: [
    effort(
      pinned("variant: «High»"),
      `\`${SONNET}\` has no variant \`High\``,
      "OpenCode ignores it",
      "Use `low`, `medium`, `high` or `max`.",
      replaces("High", "high"),
    ),
    effort(
      block("variant: «low»"),
      "This agent has no `model`",
      "OpenCode ignores `variant`",
      "Name a model, or remove it.",
      removes("variant", "variant: low\n"),
    ),
    effort(
      pinned("variant: low\n«effort»: max"),
      "`variant` beats `effort`",
      "it does nothing",
      "Remove one of the two.",
      removes("effort", "effort: max\n"),
    ),
    effort(
      pinned("options:\n  «reasoningEffort»: low", "google/gemini-3"),
      "`google` does not read `reasoningEffort`",
      "it does nothing",
      "Use `variant`.",
    ),
  ],
});
