// What one definition loses to another with the same name.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { entriesOf, entryAt, toPlain } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { bodyStart } from "../../shared/strict-frontmatter.js";
import { definitionsIn } from "../definitions.js";
import type { ConfigFile, MarkdownFile } from "../files.js";
import { findNamesake, isShadowed } from "../project.js";
import { missingRange, settingOf } from "../resolve.js";
import { defineAgentCheck, explain, suggestDropping } from "./define.js";

const TYPES = ["overriddenElsewhere", "ineffectiveKey", "ineffectiveValue"] as const;

export const checkIdentity = defineCheck(["nameTaken"], function* (file: MarkdownFile) {
  for (const own of definitionsIn(file)) {
    const other = findNamesake(file, own);
    if (!other) continue;
    const problem = `\`${posix.relative(file.root, other.path)}\` is also named \`${own.name}\``;
    const range = entryAt(own.keys, "name")?.value.range ?? missingRange(file, own);
    yield { type: "nameTaken", range, data: explain(problem, "OpenCode loads only one of the two", "Rename one.") };
  }
});

export const checkShadowed = defineCheck(["nameTaken"], function* (file: ConfigFile) {
  for (const own of definitionsIn(file).filter((definition) => isShadowed(file.json.root, definition))) {
    const data = explain(`\`agent\` also has \`${own.name}\``, "OpenCode ignores this entry", "Keep one of the two.");
    yield { type: "nameTaken", range: missingRange(file, own), data };
  }
});

export const checkOverrides = defineAgentCheck(TYPES, function* (agent): Faults<typeof TYPES> {
  const { file, own, layers } = agent;
  const markdown = layers.slice(layers.indexOf(own)).findLast(({ entry }) => !entry);
  for (const { key, keyRange: range, value } of entriesOf(own.keys)) {
    if (key === "prompt" && !own.entry) {
      const data = explain("The text below the frontmatter replaces `prompt`", "it does nothing", "Move it there.");
      yield { type: "ineffectiveKey", range, data, subject: key };
      continue;
    }
    // Maps are merged, and a rule that loses there is a matter for the check of permissions.
    if (value.type === "mapping" || key === "permission") continue;
    const setting = settingOf(agent, key);
    const isSame = setting && isDeepStrictEqual(toPlain(setting.entry.value), toPlain(value));
    const winner = (key === "prompt" ? markdown : undefined) ?? (isSame ? undefined : setting?.from);
    if (!winner || winner === own) continue;
    const problem = `\`${posix.relative(file.root, winner.path)}\` gives this agent its \`${key}\``;
    const data = explain(problem, "this one does nothing", "Remove one of the two.");
    yield { type: "overriddenElsewhere", range, data, suggest: suggestDropping(file, own, key) };
  }
  if ("json" in file) return;
  const start = bodyStart(file);
  const [, space = "", placeholder] = /^(\s*)(\{(?:env|file):[^{}\n]+\})\s*$/u.exec(file.text.slice(start)) ?? [];
  if (placeholder !== undefined) {
    const data = explain(
      `OpenCode fills in \`${placeholder}\` only in JSON`,
      "those characters are the whole prompt",
      "Write the prompt here.",
    );
    yield { type: "ineffectiveValue", range: [start + space.length, start + space.length + placeholder.length], data };
  }
});
