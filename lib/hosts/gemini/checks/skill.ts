import { missingKeyRange, removeKeys } from "../../../document/frontmatter-edits.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { findSyntaxFaults, SYNTAX_FAULTS } from "../../shared/strict-frontmatter.js";
import { suggestRemoving } from "../../shared/suggestions.js";
import { FRONTMATTER, type Definition } from "../files.js";

const TYPES = [...SYNTAX_FAULTS, "missingKey", "readLeniently", "ineffectiveKey"] as const;
const REQUIRED = ["name", "description"];
/** Claude Code's keys, which Gemini CLI neither uses nor refuses. */
const IGNORED = ["model", "effort", "context", "agent", "allowed-tools", "disable-model-invocation"];
const outcome = "Gemini CLI skips this skill";

/** Where YAML gives it no name and description, Gemini CLI looks for lines that start with them. */
function hasLine({ text, frontmatter: { block = [0, 0] } }: Definition, key: string): boolean {
  return new RegExp(`^[ \\t]*${key}[ \\t]*:`, "imu").test(text.slice(...block));
}

export const checkSkill = defineCheck(TYPES, function* (file: Definition): Faults<typeof TYPES> {
  const { root, status } = file.frontmatter;
  const missing = REQUIRED.filter((key) => !root.entries.has(key) && !hasLine(file, key));
  for (const fault of findSyntaxFaults(FRONTMATTER, file, outcome)) {
    const isRescued = missing.length === 0 && (fault.type === "needsQuotes" || fault.type === "invalidYaml");
    const data = {
      problem: "This is not valid YAML",
      outcome: "Gemini CLI reads the name and description as plain lines",
      advice: "Correct it, since other programs skip such a skill.",
    };
    yield isRescued ? { type: "readLeniently", range: fault.range, data, fix: fault.fix } : fault;
  }
  for (const key of status === "valid" ? missing : []) {
    yield { type: "missingKey", range: missingKeyRange(file), data: { name: "SKILL.md", key, outcome } };
  }
  for (const { key, keyRange } of IGNORED.flatMap((ignored) => root.entries.get(ignored) ?? [])) {
    const data = {
      problem: `Gemini CLI does not read \`${key}\` in a skill`,
      outcome: "it does nothing",
      advice: "Remove it.",
    };
    yield {
      type: "ineffectiveKey",
      range: keyRange,
      data,
      subject: key,
      suggest: suggestRemoving(key, removeKeys(file, [key])),
    };
  }
});
