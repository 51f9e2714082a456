import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { SUGGESTIONS } from "../../lib/model/suggestions.js";
import plugin from "../../lib/plugin.js";
import { VISITORS } from "../../rules/findings.js";
import { RULES } from "../../rules/index.js";
import { visitorsOf } from "../../rules/rule.js";
import { agent, AGENT, COMMAND, definition, json, SETTINGS } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";

const folder = import.meta.dirname;
const suites = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => readFileSync(join(folder, name), "utf8"));

const echoes = readFileSync(join(folder, "echoes.test.ts"), "utf8");

const idsOf = ({ messages }) => Object.values(messages).flatMap(Object.keys);
const rulesWhere = (test) => Object.keys(RULES).filter((name) => test(RULES[name]));

it("lists each visitor whole in exactly one rule", () => {
  const owners = VISITORS.map((visitor) => ({
    ids: idsOf(visitor),
    rules: Object.entries(RULES).flatMap(([name, { reports }]) =>
      reports.flatMap((one) => (one === visitor ? name : [])),
    ),
  }));
  expect(owners.filter(({ rules }) => rules.length !== 1)).toEqual([]);
});

it.each(Object.entries(RULES))("gives each message of %s an id of its own", (_, rule) => {
  const ids = [
    ...[...new Set(visitorsOf(rule))].flatMap(idsOf),
    ...Object.keys(rule.messages ?? {}),
    ...(rule.hasSuggestions ? Object.keys(SUGGESTIONS) : []),
  ];
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

it.each(Object.entries(RULES))("has a case for every fault of %s", (name, rule) => {
  const isTested = (id, names) =>
    echoes.includes(`"${id}"`) ||
    suites.some((text) => text.includes(`"${id}"`) && names.some((one) => text.includes(`testRule("${one}"`)));
  // Another rule may select the fault.
  const untested = VISITORS.filter((visitor) => rule.reports.includes(visitor)).flatMap((visitor) => {
    const sharers = rulesWhere((other) => visitorsOf(other).includes(visitor));
    return idsOf(visitor).filter((id) => !isTested(id, sharers));
  });
  expect([...untested, ...Object.keys(rule.messages ?? {}).filter((id) => !isTested(id, [name]))]).toEqual([]);
});

describe.each([
  {
    extra: "tool",
    option: { additionalTools: ["Reads"] },
    givenTo: rulesWhere(({ options }) => options?.additionalTools),
    files: {
      [AGENT]: agent("model: opus", "tools: Reads"),
      [COMMAND]: definition("allowed-tools: Reads"),
      [SETTINGS]: json({ permissions: { deny: ["Reads"] } }),
    },
  },
  {
    extra: "model",
    option: { allow: ["opsu"] },
    givenTo: ["agent-model-declared", "valid-skill-model"],
    files: { [AGENT]: agent("model: opsu"), [COMMAND]: definition("model: opsu") },
  },
  {
    extra: "event",
    option: { additionalEvents: ["PreToolUs", "SessionEnds"] },
    givenTo: rulesWhere(({ options }) => options?.additionalEvents),
    files: {
      [AGENT]: agent("model: opus", "hooks:", "  SessionEnds: [{ hooks: [{ type: command, command: ls }] }]"),
      [SETTINGS]: json({ hooks: { PreToolUs: [{ hooks: [{ type: "command", command: "ls" }] }] } }),
    },
  },
])("an extra $extra", ({ option, givenTo, files }) => {
  it("is a finding in each file while no rule is told of it", async () => {
    const { messages } = await lint(createProject(files));
    expect(new Set(messages.map(({ file }) => file))).toEqual(new Set(Object.keys(files)));
  });

  it.each(givenTo)("holds for every rule when %s is told of it", async (name) => {
    const config = plugin.createConfig({ rules: { [name]: ["error", option] } });
    expect((await lint(createProject(files), { config })).messages).toEqual([]);
  });
});

it.each(Object.entries(plugin.rules))("describes %s with a verb, and links its page", (name, { meta }) => {
  expect(meta.docs.description).toMatch(/^(?:Require|Disallow) /u);
  expect(readFileSync(new URL(meta.docs.url), "utf8")).toContain(`# ${name}\n`);
});
