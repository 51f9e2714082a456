import { restOfLine } from "../lib/document/edits.js";
import { groupBy } from "../lib/document/groups.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { relativeTo } from "../lib/project/paths.js";
import type { Hidden } from "../lib/run/coverage.js";
import { defineRule } from "./rule.js";

/** One change to a config brings back all files with the same remedy. */
function remedyOf({ place, cause }: Hidden): string {
  return "patterns" in cause ? `${cause.type} ${place.root}` : JSON.stringify(cause);
}

function writeIgnores(group: readonly Hidden[]): string {
  const patterns = new Set(group.flatMap(({ cause }) => ("patterns" in cause ? cause.patterns : [])));
  return `{ ignores: [${Array.from(patterns, (pattern) => JSON.stringify(pattern)).join(", ")}] }`;
}

const hiddenFiles = defineVisitor({
  messages: {
    unchecked: {
      hiddenByIgnores:
        "ESLint never checks {{files}}, because of an `ignores` pattern. Add `{{line}}` at the end of the config.",
      hiddenByFolderName:
        "ESLint never checks {{files}}, because an `ignores` pattern matches every folder of that name. Add `{{line}}` at the end of the config.",
      hiddenByFileName:
        "ESLint never checks {{files}}, because an `ignores` pattern matches every file with such a name. Add `{{line}}` at the end of the config.",
      hiddenByFlag: "ESLint never checks {{files}}, because of `--ignore-pattern`. Narrow the pattern.",
      hiddenByScript:
        "ESLint never checks {{files}}, because `{{script}}` in package.json lints other paths, and so does every other script. Add `{{paths}}` to its `eslint` command, or run `agent-config` in a script at the top of the project.",
      hiddenByInstance:
        "This ESLint instance never checks {{files}}, because a link or a plugin manifest was added after it started looking. Restart ESLint, or create a new instance.",
      cannotBeOpened: "ESLint never checks {{files}}, because {{reason}}. Repair or remove it.",
      hiddenByFiles:
        "ESLint never checks {{files}}, because the preset is inside an entry whose `files` or `ignores` leaves that out. Move the agent-config preset to the end of the config, as an entry of its own.",
      hiddenByProcessor:
        "No rule runs on {{files}}, because the processor `{{processor}}` comes after the preset and replaces it. Move the agent-config preset to the end of the config.",
      hiddenByOwnConfig:
        "ESLint never checks {{files}}, because `{{config}}` applies there and has no preset that reaches it. Add `...agentConfig.readConfig(import.meta.dirname)` at the end of that config.",
      hiddenByLink:
        "ESLint never checks {{files}}, because it does not follow the link to `{{real}}`. Check it with the `agent-config` command, and add `{{line}}` to the config.",
      coverageUnknown: "ESLint could not be asked whether it checks {{files}}: {{reason}}",
    },
  },
  visit: {
    *Run({ root, text, coverage }) {
      for (const group of groupBy(coverage.findHidden(), remedyOf).values()) {
        const [{ place, cause }] = group;
        const files = `\`${relativeTo(root, place.path)}\`${group.length > 1 ? ` and ${String(group.length - 1)} more` : ""}`;
        const { type: id, patterns, ...details } = { patterns: undefined, ...cause };
        yield { id, range: restOfLine(text, 0), data: { files, line: patterns && writeIgnores(group), ...details } };
      }
    },
  },
});

export default defineRule({
  description: "Disallow an ESLint config that keeps a project's agent files from being checked",
  severity: "error",
  reports: [hiddenFiles],
});
