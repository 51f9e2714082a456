import { json, PHARN } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const at = (model, effort = "high") => ({ model, effort });
const marked = (text) => text.replace('"models"', "«$&»");
const inlineEntries = (text) => text.replace(/\{\s+("model": "[^"]+",)\s+("effort": "\w+")\s+\}/gu, "{ $1 $2 }");

const PUBLISHED = { default: at("sonnet-5"), stages: { plan: at("opus-4-8", "max"), review: at("opus-4-8") } };
const UNPUBLISHED = { ...PUBLISHED, stages: { ...PUBLISHED.stages, review: at("fable-5", "max") } };
const BEFORE_AC_TEST = {
  default: at("sonnet"),
  ...Object.fromEntries(["spec", "plan", "grill"].map((stage) => [stage, at("opus")])),
  ...Object.fromEntries(["build", "regress", "verify", "ship", "loop"].map((stage) => [stage, at("sonnet")])),
  review: at("opus"),
  "memory-promote": at("opus"),
};
const SHIPPED = { ...BEFORE_AC_TEST, "ac-test": at("opus") };

function replaced(name, models, stages, { write = json, ...rest } = {}) {
  return {
    name,
    code: marked(write({ ...rest, models })),
    output: write({ ...rest, models: { stages } }),
    errors: [{ messageId: "oldDefault" }],
  };
}

function converted(name, before, after, write = json) {
  return {
    name,
    code: marked(write({ models: before })),
    output: write({ models: after }),
    errors: [{ messageId: "oldFormat" }],
  };
}

const leftover = (output) => ({
  messageId: "leftoverDefault",
  suggestions: [{ messageId: "remove", data: { key: "default" }, output }],
});

testRule("no-legacy-models-block", {
  file: PHARN,
  valid: [
    { name: "the shipped block", code: json({ models: { stages: SHIPPED } }) },
    { name: "no object", code: json({ models: "sonnet-5" }) },
    { name: "ids that are not the old four", code: json({ models: { stages: { default: at("opus-4-7") } } }) },
    {
      name: "an old id that is no `model`",
      code: json({ default: at("sonnet-5"), models: { stages: { a: "fable-5" } } }),
    },
  ],
  invalid: [
    {
      name: "an old default with a repeated key is converted, not reset",
      code: '{«"models"»:{"default":{"model":"sonnet-5","effort":"high"},"stages":{"build":1},"stages":{"plan":{"model":"opus-4-8","effort":"max"},"review":{"model":"opus-4-8","effort":"high"}}}}',
      output:
        '{"models":{"stages":{"build":1},"stages":{"default":{"model":"sonnet","effort":"high"},"plan":{"model":"opus","effort":"max"},"review":{"model":"opus","effort":"high"}}}}',
      errors: [{ messageId: "oldFormat" }],
    },
    replaced("the published default", PUBLISHED, SHIPPED),
    replaced("the unpublished default, minified", UNPUBLISHED, SHIPPED, { write: JSON.stringify }),
    replaced("entries on one line stay so", PUBLISHED, SHIPPED, { write: (value) => inlineEntries(json(value)) }),
    replaced("an install before `ac-test`", PUBLISHED, BEFORE_AC_TEST, { skillsVersion: "6.9.0" }),
    replaced("the first install with `ac-test`", PUBLISHED, SHIPPED, { skillsVersion: "6.17.0" }),
    converted(
      "a reordered default has been edited",
      { stages: PUBLISHED.stages, default: PUBLISHED.default },
      { stages: { default: at("sonnet"), plan: at("opus", "max"), review: at("opus") } },
    ),
    converted(
      "no `stages`, with CRLF and tabs",
      { default: at("haiku-4-5"), note: 1 },
      { note: 1, stages: { default: at("haiku") } },
      (value) => JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n"),
    ),
    converted("`default` alone", { default: at("opus") }, { stages: { default: at("opus") } }),
    converted(
      "a null `stages` keeps its place",
      { stages: null, note: 1, default: at("opus") },
      { stages: { default: at("opus") }, note: 1 },
    ),
    converted("an empty `stages`", { default: at("opus"), stages: {} }, { stages: { default: at("opus") } }),
    converted("ids alone", { stages: { default: at("fable-5") } }, { stages: { default: at("fable") } }),
    {
      name: "what cannot be converted is named and left",
      code: marked(json({ models: { default: "x", stages: { plan: { model: "opus-4-7" }, deploy: at("fable-5") } } })),
      output: json({ models: { stages: { default: "x", plan: { model: "opus-4-7" }, deploy: at("fable") } } }),
      errors: [
        {
          messageId: "partlyConvertible",
          data: { parts: '`default` ("x"), `plan.model` ("opus-4-7"), `plan` (no `effort`), the stage `deploy`' },
        },
      ],
    },
    {
      name: "no fix while there is a comment to lose",
      code: marked(json({ models: PUBLISHED })).replace('"plan"', '/* why */ "plan"'),
      output: null,
      errors: [{ messageId: "oldDefault" }],
    },
    {
      name: "no fix for two `default` keys",
      code: '{ «"models"»: { "default": 1, "default": { "model": "opus", "effort": "low" } } }',
      output: null,
      errors: [{ messageId: "oldFormat" }],
    },
    {
      name: "a leftover `default`",
      code: '{ "models": { «"default"»: 1, "stages": { "default": null } } }',
      errors: [leftover('{ "models": { "stages": { "default": null } } }')],
    },
    {
      name: "a leftover keeps its old id while the rest converts",
      code: marked(json({ models: { default: at("opus-4-8"), stages: { default: at("sonnet-5") } } })).replace(
        '"default"',
        "«$&»",
      ),
      output: json({ models: { default: at("opus-4-8"), stages: { default: at("sonnet") } } }),
      errors: [{ messageId: "oldFormat" }, leftover(json({ models: { stages: { default: at("sonnet-5") } } }))],
    },
  ],
});
