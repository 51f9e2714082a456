import { json } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";

const KIT = { "kit/.codex-plugin/plugin.json": json({ name: "kit" }) };
const listing = (source, name = '"kit"') => `{ "name": "team", "plugins": [{ "name": ${name}, "source": ${source} }] }`;
const offering = (replacement, output) => [{ messageId: "replace", data: { replacement }, output }];

testRule("valid-plugin", {
  file: ".agents/plugins/marketplace.json",
  valid: [
    { name: "a local plugin", code: listing('{ "source": "local", "path": "./kit" }'), siblings: KIT },
    { name: "a remote plugin", code: listing('{ "source": "url", "url": "https://example.com/kit" }') },
    { name: "Claude Code's manifest", code: listing('"./kit"'), siblings: { "kit/.claude-plugin/plugin.json": "{}" } },
    {
      name: "a portable manifest",
      code: listing('"./kit"'),
      siblings: { "kit/plugin.json": json({ $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json" }) },
    },
  ],
  invalid: [
    {
      name: "a path from the marketplace's folder",
      code: listing('«"../../kit"»'),
      siblings: KIT,
      errors: [{ messageId: "pathNotFromTop", suggestions: offering("./kit", listing('"./kit"')) }],
    },
    { name: "no folder", code: listing('«"./kit"»'), errors: [{ messageId: "noPluginFolder" }] },
    {
      name: "a manifest at the plugin's top",
      code: listing('«"./kit"»'),
      siblings: { "kit/plugin.json": json({ name: "kit" }) },
      errors: [{ messageId: "noManifest", data: { advice: "Move its `plugin.json` into `.codex-plugin`." } }],
    },
    {
      name: "another name",
      code: listing('"./kit"', '«"tools"»'),
      siblings: KIT,
      errors: [
        { messageId: "otherPluginName", data: { name: "kit" }, suggestions: offering("kit", listing('"./kit"')) },
      ],
    },
    {
      name: "no list of plugins",
      code: '«{» "name": "team" }',
      errors: [
        {
          messageId: "missingKey",
          data: { name: "This file", key: "plugins", outcome: "Codex cannot add this marketplace", advice: "Add it." },
        },
      ],
    },
  ],
});
