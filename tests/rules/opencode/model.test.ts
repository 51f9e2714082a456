import { testRule } from "../../support/rule-tester.js";
import { AGENT, block, COMMAND, config, CONFIG, fails, passes, pinned, removes, replaces, SONNET } from "./cases.js";

const EXAMPLES = ["sonnet", "haiku", "opus"].map((family) => `anthropic/claude-${family}-5-5`);
const FORM = `Write \`provider/id\`, such as \`${EXAMPLES[0]}\`.`;
const FAILS = "OpenCode fails every call to this agent";
const pins = (from, models, prefix = "") => ({
  suggest: models.map((model) => ["pin", { model }, from, prefix + model]),
});
/** The likeliest models come first, and then the other examples. */
const offers = (from, ...likeliest) => pins(from, [...new Set([...likeliest, ...EXAMPLES])]);
const unusable = (model, advice, ...likeliest) =>
  fails(block(`model: «${model}»`), "unknownModel", { model, outcome: FAILS, advice }, offers(model, ...likeliest));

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
    fails(
      '{ "agent": { «"prboe"»: {} } }',
      "missingModel",
      { example: `"model": "${EXAMPLES[0]}"` },
      {
        suggest: EXAMPLES.map((model) => ["pin", { model }, "{}", `{ "model": "${model}" }`]),
      },
    ),
    fails("«The prompt.»\n", "modelWithoutBlock"),
    fails("«The prompt.»\n", "modelWithoutBlock", {}, { file: `app/${AGENT}`, siblings: { [CONFIG]: config("") } }),
    fails("«---»\nmodel: a/b\n\nThe prompt.\n", "modelNotClosed"),
    fails("---\nmodel: a/b\ndescription: a: b\n«---»\n", "modelUnreadable"),
    fails("«---js»\n---\n", "modelNotRead", {
      because: "its frontmatter is JavaScript, which cannot be checked",
      advice: "Write it as YAML.",
    }),
    fails(block("model: «4»"), "modelNotAName", { actual: "4", example: EXAMPLES[0] }, offers("4")),
    unusable("inherit", "Name a model, or remove the key to use the caller's."),
    unusable("haiku", FORM, EXAMPLES[1]),
    unusable("anthropic/claude-sonnet-4.6", FORM, SONNET),
    unusable(`${SONNET}#high`, "The `#` is taken for part of the id. Set `variant` as a key of its own.", SONNET),
    unusable("a/{env:ID}", `It fills in \`{env:…}\` and \`{file:…}\` only in JSON. ${FORM}`),
    fails(
      '{ "agent": { "a": { "model": «"opus"» } } }',
      "unknownModel",
      { model: "opus", outcome: FAILS, advice: FORM },
      offers("opus", EXAMPLES[2]),
    ),
  ],
});

testRule("valid-skill-model", {
  valid: [passes(block("description: d"), { file: COMMAND })],
  invalid: [
    fails(
      block("model: «opus»"),
      "unknownModel",
      { model: "opus", outcome: "OpenCode fails every call to this command", advice: FORM },
      { file: COMMAND, ...offers("opus", EXAMPLES[2]) },
    ),
  ],
});

testRule("no-retired-model", {
  valid: [passes(pinned("", "openrouter/anthropic/claude-3-opus"))],
  invalid: [
    fails(
      block("model: «anthropic/claude-3-opus-latest»"),
      "retiredModel",
      { model: "anthropic/claude-3-opus-latest", when: " on 2026-01-05", outcome: FAILS, successor: EXAMPLES[2] },
      offers(/anthropic.*/u, EXAMPLES[2]),
    ),
    fails(
      block("model: «a/b»"),
      "listedAsRetired",
      { model: "a/b", kind: "agent" },
      { options: [{ additionalModels: ["b"] }], ...offers("a/b") },
    ),
  ],
});

const REASON_IN_JSON = '{ "agent": { "a": { «// inherit: x»\n"steps": 1 } } }';

testRule("no-silent-inherit", {
  valid: [passes(block("# inherit: follows the session")), passes(REASON_IN_JSON.replace(/[«»]/gu, ""))],
  invalid: [
    fails(
      REASON_IN_JSON,
      "notApproved",
      { model: "inherit", chooser: "whatever its caller runs on" },
      {
        options: [{ justified: [] }],
        suggest: EXAMPLES.map((model) => ["pin", { model }, "1 }", `1,\n"model": "${model}" }`]),
      },
    ),
    fails(
      block("«# inherit: once»\nmodel: a/b"),
      "staleReason",
      { model: "a/b" },
      { suggest: [["removeComment", {}, /#.*\n/u, ""]] },
    ),
  ],
});

testRule("no-ineffective-effort", {
  valid: [
    passes(pinned("variant: low")),
    passes(pinned("options:\n  effort: low")),
    passes(pinned("variant: any\nreasoningEffort: high", "openai/gpt-5.5")),
    passes(block("variant: low"), { siblings: { [CONFIG]: config("") } }),
  ],
  invalid: [
    fails(
      pinned("variant: «High»"),
      "unknownEffort",
      { model: `\`${SONNET}\``, asked: "High", levels: "`low`, `medium`, `high` or `max`" },
      replaces("High", "high"),
    ),
    fails(`{ "agents": { "a": { "model": «"${SONNET}#High"» } } }`, "unknownEffort", {
      model: `\`${SONNET}\``,
      asked: "High",
      levels: "`low`, `medium`, `high` or `max`",
    }),
    fails(block("variant: «low»"), "variantWithoutModel", {}, removes("variant", "variant: low\n")),
    fails(
      pinned("variant: low\n«effort»: max"),
      "beatenByVariant",
      { key: "effort" },
      removes("effort", "effort: max\n"),
    ),
    fails(pinned("options:\n  «reasoningEffort»: low", "google/gemini-3"), "otherProvidersKey", {
      provider: "google",
      key: "reasoningEffort",
      meant: "`variant`",
    }),
  ],
});
