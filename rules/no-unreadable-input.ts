import { posix } from "node:path";
import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { restOfLine } from "../lib/document/edits.js";
import { parsePlainJson } from "../lib/document/plain-json.js";
import { wholeFileRange } from "../lib/hosts/claude-code/fences.js";
import type { Definition, HarnessFile } from "../lib/linted-file.js";
import type { Read } from "../lib/project/disk.js";
import { globalHarnessPath } from "../lib/project/harness.js";
import { parentOf } from "../lib/project/paths.js";
import { manifestPath, readPlainJson } from "../lib/project/plugins.js";
import { pharnConfigPathFor, readConfig, settingsPath } from "../lib/project/siblings.js";

const KEYS_THAT_SETTINGS_AFFECT = ["model", "effort", "hooks", "memory", "skills", "tools", "allowed-tools"];

/** The files that other rules need in order to judge this one, each with its reader. */
function* inputsOf(file: Definition | HarnessFile): Generator<[string, (path: string) => Read<unknown>]> {
  if (file.kind === "harness") {
    if (file.change !== undefined) yield [globalHarnessPath(file), readConfig];
    return;
  }
  const pharnConfig = pharnConfigPathFor(file);
  if (pharnConfig !== undefined) yield [pharnConfig, readConfig];
  if (file.plugin) yield [manifestPath(file.root), readPlainJson];
  else if (KEYS_THAT_SETTINGS_AFFECT.some((key) => file.frontmatter.root.entries.has(key))) {
    yield [settingsPath(file.root), readPlainJson];
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require the files that other checks depend on to be readable",
      severity: "error",
      hosts: ["claude-code", "openspec", "pharn"],
      files: [...DEFINITIONS, "harness", "manifest"],
    },
    schema: [],
    messages: {
      sibling: "This file cannot be checked against `{{path}}`, because {{reason}}.",
      manifest: "The definitions that this manifest lists cannot be found, because {{reason}}.",
    },
  },
  create(context, file) {
    if (file.kind === "manifest") {
      const reason = parsePlainJson(file.text);
      if (typeof reason === "string") {
        context.report({ range: restOfLine(file.text, 0), messageId: "manifest", data: { reason } });
      }
      return;
    }
    for (const [path, read] of inputsOf(file)) {
      const input = read(path);
      if (input.state !== "unreadable") continue;
      const data = {
        path: posix.relative(file.kind === "harness" ? parentOf(file.folder) : file.root, path),
        reason: input.reason,
      };
      const range = file.kind === "harness" ? restOfLine(file.text, 0) : wholeFileRange(file);
      context.report({ range, messageId: "sibling", data });
    }
  },
});
