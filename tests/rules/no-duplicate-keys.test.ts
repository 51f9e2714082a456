import { agent, AGENT, CHANGE_HARNESS, definition, GLOBAL_HARNESS, PHARN, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function repeats(name, file, code, ...keys) {
  return { name, file, code, errors: keys.map((key) => ({ messageId: "duplicateKey", data: { key } })) };
}

testRule("no-duplicate-keys", {
  file: AGENT,
  valid: [
    { name: "one key in two mappings", code: agent("model: opus", "meta:", "  model: haiku") },
    { name: "keys that differ in case", code: agent("model: opus", "Model: haiku") },
    {
      name: "a key that overrides a merged one",
      code: agent("base: &base {model: opus}", "<<: *base", "model: haiku"),
    },
    { name: "a key in the prompt", code: `${agent("model: opus")}model: haiku\n` },
    { name: "names that every object has", file: GLOBAL_HARNESS, code: '{"constructor": 1, "__proto__": 2}' },
    { name: "other tools' part of PHARN's config", file: PHARN, code: '{"a": 1, "a": {"b": 1, "b": 2}, "models": {}}' },
  ],
  invalid: [
    repeats("all but the last", AGENT, agent("«model»: opus", '«"model"»: best', "model: haiku"), "model", "model"),
    repeats("in a list", SKILL, definition("hooks:", "  Stop:", "    - «hooks»: []", "      hooks: []"), "hooks"),
    repeats("in a repaired block", AGENT, definition("«description»: a: b", "description: c"), "description"),
    repeats("once for an anchor and its alias", AGENT, agent("a: &a {«b»: 1, b: 2}", "c: *a"), "b"),
    repeats("not inside a value that is itself lost", AGENT, agent("«a»: {b: 1, b: 2}", "a: 1"), "a"),
    repeats("CRLF", AGENT, agent("«model»: opus", "model: haiku").replaceAll("\n", "\r\n"), "model"),
    repeats("JSON", GLOBAL_HARNESS, '{"stepAgents":{«"apply"»:"a","apply":"b"}}', "apply"),
    repeats("a JSON escape", CHANGE_HARNESS, '{«"a"»: 1, "\\u0061": 2}', "a"),
    repeats("PHARN's block", PHARN, '{«"models"»: {}, "models": {«"stages"»: {}, "stages": {}}}', "models", "stages"),
  ],
});
