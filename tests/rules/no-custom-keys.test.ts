import { agent, AGENT, definition, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const custom = (key) => ({ messageId: "customKey", data: { key } });

testRule("no-custom-keys", {
  file: AGENT,
  valid: [
    { name: "real keys, whatever is under them", code: agent("model: opus", "mcpServers: [{db: {command: x}}]") },
    { name: "a listed key", code: agent("owner: platform"), options: [{ allow: ["owner"] }] },
    { name: "keys that skills tolerate", file: SKILL, code: definition("version: 1", "metadata: {owner: platform}") },
    { name: "keys that other rules report", code: agent("modle: opus", "allowedTools: Read", "context: fork") },
  ],
  invalid: [
    {
      name: "each key that is not listed",
      code: agent("«version»: 1", "owner: platform", "«Owner»: platform"),
      options: [{ allow: ["owner"] }],
      errors: [custom("version"), custom("Owner")],
    },
    { name: "in a skill", file: SKILL, code: definition("«tags»: [a]"), errors: [custom("tags")] },
    {
      name: "an empty key, which no other rule reports",
      code: agent("«temperature»:"),
      errors: [custom("temperature")],
    },
  ],
});
