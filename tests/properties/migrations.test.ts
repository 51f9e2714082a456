import { join } from "node:path";
import { Linter } from "eslint";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { GLOBAL_HARNESS, PHARN } from "../support/fixtures.js";
import { createProject } from "../support/project.js";

const FUZZ = Number(process.env.FUZZ ?? 1);
const RUNS = { seed: 20_261_024, numRuns: 300 * FUZZ };
const TIMEOUT_MS = 30_000 * FUZZ;

const root = createProject();
const linter = new Linter({ cwd: root });

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const mapValues = (object, convert) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));
const without = (object, omitted) => Object.fromEntries(Object.entries(object).filter(([key]) => key !== omitted));

const odd = fc.oneof(
  fc.constantFrom(null, false, 0, -1.5, "", "😀", 'a "b" // c\\', "\u2028", [], {}, [{ dispatch: "cli" }, "sonnet-5"]),
  fc.jsonValue({ maxDepth: 2 }),
);
const mostly = (usual) => fc.oneof({ arbitrary: usual, weight: 5 }, odd);
const oneOf = (...words) => mostly(fc.constantFrom(...words));

/** An object with the `required` members and some of the `optional` ones, in any order. */
function objectOf(required, optional = {}) {
  const names = Object.keys(required);
  const members = { ...required, ...optional };
  return fc
    .subarray(Object.keys(optional))
    .chain((chosen) => fc.shuffledSubarray([...names, ...chosen], { minLength: names.length + chosen.length }))
    .chain((keys) => fc.tuple(...keys.map((key) => fc.tuple(fc.constant(key), members[key]))))
    .map(Object.fromEntries);
}

const style = fc.record({
  indent: fc.constantFrom("", " ", "  ", "    ", "\t"),
  lineBreak: fc.constantFrom("\n", "\r\n"),
  colon: fc.constantFrom(":", ": ", " : "),
  /** From this depth on, an object is written on one line. */
  inlineFrom: fc.constantFrom(0, 1, 2, 3, Infinity, Infinity),
  padding: fc.constantFrom("", " "),
  hasFinalBreak: fc.boolean(),
});

function print(value, format, depth = 0) {
  if (!isObject(value) || Object.keys(value).length === 0) return JSON.stringify(value);
  const { indent, lineBreak, colon, inlineFrom, padding } = format;
  const space = (level) => (depth >= inlineFrom ? padding : lineBreak + indent.repeat(level));
  const members = Object.entries(value).map(
    ([key, member]) => space(depth + 1) + JSON.stringify(key) + colon + print(member, format, depth + 1),
  );
  return `{${members.join(",")}${space(depth)}}`;
}

function checkMigration({ rule, file, configs, convert }) {
  const config = {
    files: ["**/*.json"],
    plugins: { "agent-config": plugin },
    languageOptions: { parser: plugin.parsers.json },
    rules: { [`agent-config/${rule}`]: "error" },
  };
  const fix = (text) => linter.verifyAndFix(text, config, join(root, file)).output;
  let changed = 0;

  fc.assert(
    fc.property(configs, style, (value, format) => {
      const text = print(value, format) + (format.hasFinalBreak ? format.lineBreak : "");
      const output = fix(text);
      const expected = JSON.stringify(convert(JSON.parse(text)));
      // As text, so that the order of keys counts.
      expect(JSON.stringify(JSON.parse(output))).toBe(expected);
      if (expected === JSON.stringify(JSON.parse(text))) expect(output).toBe(text);
      else changed += 1;

      expect(fix(output)).toBe(output);
      const lineEnds = (source) => new Set(source.match(/\r\n|[\r\n]/gu));
      expect(lineEnds(output)).toEqual(lineEnds(text));
      expect(output.endsWith("\n")).toBe(format.hasFinalBreak);
    }),
    RUNS,
  );
  expect(changed).toBeGreaterThan(RUNS.numRuns / 4);
}

describe("no-legacy-dispatch", () => {
  const PARAMETERS = ["model", "effort", "budget", "customAgent"];

  function convertEntry(entry) {
    if (!isObject(entry)) return entry;
    if (entry.dispatch === "cli") return without(entry, "dispatch");
    // Settings that chat cannot take leave a choice to make, and so no fix.
    if (entry.dispatch !== "vscode-chat" || PARAMETERS.some((key) => Object.hasOwn(entry, key))) return entry;
    if (Object.hasOwn(entry, "agent")) return { ...without(entry, "dispatch"), agent: "vscode-chat" };
    return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key === "dispatch" ? "agent" : key, value]));
  }

  const keys = { agent: oneOf("claude-cli", "vscode-chat", "nobody"), ["__proto__"]: odd, note: odd };
  const dispatch = oneOf("cli", "vscode-chat");
  const entry = mostly(
    fc.oneof(
      objectOf({ dispatch }, keys),
      objectOf({}, { dispatch, ...keys, ...Object.fromEntries(PARAMETERS.map((key) => [key, odd])) }),
    ),
  );
  const stepAgents = mostly(objectOf({ apply: entry }, { propose: entry, archive: entry, constructor: entry }));

  it(
    "gives what a plain conversion gives",
    () =>
      checkMigration({
        rule: "no-legacy-dispatch",
        file: GLOBAL_HARNESS,
        configs: objectOf({ stepAgents }, { dispatch, taskAgents: objectOf({ 1.1: entry }), "😀": odd }),
        convert: (config) =>
          isObject(config.stepAgents) ? { ...config, stepAgents: mapValues(config.stepAgents, convertEntry) } : config,
      }),
    TIMEOUT_MS,
  );
});

describe("no-legacy-models-block", () => {
  const ALIASES = new Map([
    ["opus-4-8", "opus"],
    ["sonnet-5", "sonnet"],
    ["fable-5", "fable"],
    ["haiku-4-5", "haiku"],
  ]);
  const at = (model, effort = "high") => ({ model, effort });
  const OLD_DEFAULTS = [at("opus-4-8"), at("fable-5", "max")].map((review) => ({
    default: at("sonnet-5"),
    stages: { plan: at("opus-4-8", "max"), review },
  }));
  const ON_SONNET = ["default", "build", "regress", "verify", "ship", "loop"];
  const SHIPPED = Object.fromEntries(
    "default spec plan grill build regress verify ship loop review memory-promote ac-test"
      .split(" ")
      .map((stage) => [stage, at(ON_SONNET.includes(stage) ? "sonnet" : "opus")]),
  );

  function convertModels(models, skillsVersion) {
    if (!isObject(models)) return models;
    if (OLD_DEFAULTS.some((old) => JSON.stringify(old) === JSON.stringify(models))) {
      return { stages: skillsVersion === "6.16.9" ? without(SHIPPED, "ac-test") : SHIPPED };
    }
    const stages = models.stages ?? {};
    const moves = Object.hasOwn(models, "default") && isObject(stages) && !Object.hasOwn(stages, "default");
    const moved = moves ? { ...without(models, "default"), stages: { default: models.default, ...stages } } : models;
    if (!isObject(moved.stages)) return moved;
    const toAlias = (entry) => (ALIASES.has(entry?.model) ? { ...entry, model: ALIASES.get(entry.model) } : entry);
    return { ...moved, stages: mapValues(moved.stages, toAlias) };
  }

  const model = oneOf(...ALIASES.keys(), "opus", "opus-4-7", "claude-sonnet-5");
  const entry = mostly(objectOf({}, { model, effort: oneOf("low", "max"), why: odd }));
  const stages = mostly(objectOf({}, { default: entry, plan: entry, deploy: entry, ["__proto__"]: entry }));
  const models = fc.oneof(
    { arbitrary: mostly(objectOf({ default: entry }, { stages, note: odd })), weight: 4 },
    { arbitrary: objectOf({ stages }, { note: odd }), weight: 2 },
    fc.constantFrom(...OLD_DEFAULTS),
  );

  it(
    "gives what a plain conversion gives",
    () =>
      checkMigration({
        rule: "no-legacy-models-block",
        file: PHARN,
        configs: objectOf(
          { models },
          { skillsVersion: fc.constantFrom("6.16.9", "7.22.0"), default: entry, "😀": odd },
        ),
        convert: (config) => ({ ...config, models: convertModels(config.models, config.skillsVersion) }),
      }),
    TIMEOUT_MS,
  );
});
