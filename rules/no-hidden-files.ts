import { createRule } from "../lib/create-rule.js";
import { restOfLine } from "../lib/document/edits.js";
import type { Hidden } from "../lib/project/coverage.js";
import { relativeTo } from "../lib/project/paths.js";
import { projectOf } from "../lib/project/places.js";

/** One change to a config brings back all files of a group. */
function groupByRemedy(hidden: readonly Hidden[]): Iterable<[Hidden, ...Hidden[]]> {
  const groups = new Map<string, [Hidden, ...Hidden[]]>();
  for (const file of hidden) {
    const { place, cause } = file;
    const key = "patterns" in cause ? `${cause.type} ${projectOf(place)}` : JSON.stringify(cause);
    const group = groups.get(key);
    if (group) group.push(file);
    else groups.set(key, [file]);
  }
  return groups.values();
}

function writeIgnores(group: readonly Hidden[]): string {
  const patterns = new Set(group.flatMap(({ cause }) => ("patterns" in cause ? cause.patterns : [])));
  return `{ ignores: [${Array.from(patterns, (pattern) => JSON.stringify(pattern)).join(", ")}] }`;
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow an ESLint config that keeps a project's agent files from being checked",
      severity: "error",
      hosts: ["claude-code", "openspec", "pharn"],
      files: ["anchor"],
    },
    schema: [],
    messages: {
      ignored:
        "ESLint never checks {{files}}, because of an `ignores` pattern. Add `{{line}}` at the end of the config.",
      confined:
        "ESLint never checks {{files}}, because the preset is inside an entry whose `files` or `ignores` leaves that out. Add `...agentConfig.configs.recommended` at the end of the config, as an entry of its own.",
      processor:
        "No rule runs on {{files}}, because the processor `{{processor}}` comes after the preset and replaces it. Move `...agentConfig.configs.recommended` to the end of the config.",
      ownConfig:
        "ESLint never checks {{files}}, because `{{config}}` applies there and lacks the preset. Add `...agentConfig.configs.recommended` at the end of that config.",
      link: "ESLint never checks {{files}}, because it does not follow the link to `{{real}}`. Check it with the `agent-config` command, and add `{{line}}` to the config.",
      unknown: "ESLint could not be asked whether it checks {{files}}: {{reason}}",
    },
  },
  create(context, { root, text, coverage }) {
    for (const group of groupByRemedy(coverage.findHidden())) {
      const [{ place, cause }] = group;
      const others = group.length > 1 ? ` and ${String(group.length - 1)} more` : "";
      const { type, patterns, ...details } = { patterns: undefined, ...cause };
      const line = patterns && { line: writeIgnores(group) };
      context.report({
        range: restOfLine(text, 0),
        messageId: type,
        data: { files: `\`${relativeTo(root, place.path)}\`${others}`, ...details, ...line },
      });
    }
  },
});
