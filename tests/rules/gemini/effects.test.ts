import { definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { AGENT, agent, dead, faulty, overriding, remove, rename, replace, SKILL, SKIPPED, sound } from "./support.js";

const OTHERWISE = "Use a name such as `read_file` or `mcp_server_tool`, or remove it.";

function badTool(name, meant) {
  const data = { name, outcome: SKIPPED, advice: meant ? `Use \`${meant}\`.` : OTHERWISE };
  const suggestions = meant && [replace(meant, agent(`tools: [${meant}]`))];
  return faulty(agent(`tools: [«${name}»]`), "noSuchTool", data, { suggestions });
}

testRule("require-usable-tools", {
  file: AGENT,
  valid: [
    sound(agent('tools: [read_file, "*", "mcp_*", mcp_db_*, mcp_db_get_row, discovered_tool_x, tracker_visualize]')),
    sound(agent("tools: [new_tool]"), { options: [{ additionalTools: ["new_tool"] }] }),
  ],
  invalid: [
    badTool("Bash", "run_shell_command"),
    badTool("ReadFile", "read_file"),
    ...["mcp_db", "mcp_db_get_*", "mcp__db__get", "mcp_db__", "read_*", "run_shell_command(git)"].map((name) =>
      badTool(name),
    ),
  ],
});

testRule("no-ineffective-tools", {
  file: AGENT,
  valid: [sound(agent("tools: [write_todos]"))],
  invalid: [faulty(agent("tools: [«invoke_agent»]"), "withheldTool", { name: "invoke_agent", unless: "" })],
});

testRule("no-legacy-syntax", {
  file: AGENT,
  valid: [sound(agent("tools: [grep_search]"))],
  invalid: [
    faulty(
      agent("tools: [«'search_file_content'»]"),
      "legacyName",
      { old: "search_file_content", current: "grep_search" },
      { output: agent("tools: ['grep_search']") },
    ),
    ...[
      [" [«search_file_content», grep_search]", " [grep_search]"],
      [" [grep_search, «search_file_content»] # why", " [grep_search] # why"],
      ["\n  - «search_file_content»\n  - grep_search", "\n  - grep_search"],
      ["\n  - grep_search\n  - «search_file_content» # why"],
      [" [&a «search_file_content», grep_search]"],
    ].map(([tools, fixed]) =>
      faulty(
        agent(`tools:${tools}`),
        "legacyName",
        { old: "search_file_content", current: "grep_search" },
        { output: fixed ? agent(`tools:${fixed}`) : null },
      ),
    ),
  ],
});

const server = (key) => agent(`mcp_servers: { db: { ${key}: [get] } }`);
testRule("no-ineffective-restriction", {
  file: AGENT,
  valid: [sound(server("include_tools"))],
  invalid: [
    faulty(
      server("«includeTools»"),
      "ignoredLimit",
      { key: "includeTools", advice: "Use `include_tools`." },
      { suggestions: [rename("include_tools", server("include_tools"))] },
    ),
  ],
});

testRule("no-ineffective-keys", {
  file: AGENT,
  valid: [
    sound(agent("max_turns: 2")),
    sound(agent("version: 2"), { file: SKILL }),
    sound(agent("model: x"), { file: SKILL, options: [{ allow: ["model"] }] }),
  ],
  invalid: [
    faulty(
      agent("«temperature»: 0.2"),
      "deadKey",
      dead("temperature", "in an agent", "Set it under `modelConfigs` in `.gemini/settings.json`, or remove it."),
      { suggestions: [remove("temperature", agent())] },
    ),
    faulty(agent("«model»: pro"), "deadKey", dead("model", "in a skill", "Remove it."), {
      file: SKILL,
      suggestions: [remove("model", agent())],
    }),
  ],
});

testRule("no-lost-text", {
  file: AGENT,
  valid: [sound(definition("description: Reviews # why"))],
  invalid: [
    faulty(
      definition("description: Fix issue «#12 now»"),
      "lostComment",
      { key: "description" },
      { suggestions: [{ messageId: "quote", output: definition('description: "Fix issue #12 now"') }] },
    ),
  ],
});

const siblings = overriding({ runConfig: { maxTurns: 3, maxTimeMinutes: 3 } });
testRule("no-overridden-setting", {
  file: AGENT,
  valid: [sound(agent("max_turns: 3"), { siblings }), sound(agent("max_turns: 9"))],
  invalid: [
    ["max_turns", "maxTurns"],
    ["timeout_mins", "maxTimeMinutes"],
  ].map(([key, setting]) =>
    faulty(
      agent(`«${key}»: 9`),
      "overridden",
      {
        by: `\`runConfig.${setting}\` in \`.gemini/settings.json\``,
        what: `\`${key}\``,
        result: "it does nothing here",
      },
      { siblings },
    ),
  ),
});
