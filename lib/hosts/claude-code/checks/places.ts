// Files that Claude Code never finds.
import { restOfLine } from "../../../document/edits.js";
import { wholeFileRange } from "../../../document/frontmatter-edits.js";
import { whyNoObject } from "../../../project/documents.js";
import { nameOf, parentOf, relativeTo } from "../../../project/paths.js";
import { defineCheck } from "../../shared/check.js";
import type { FrontmatterSource, JsonSource, Place } from "../../shared/host.js";
import { DIRECTIVE_FAULTS } from "../../shared/script-directives.js";
import { commandName, findNameFault, SKILL_FILE } from "../discovery/skill-names.js";
import { MISTAKEN_PLACES, type MisplacedPlace } from "../files.js";
import { findDirectives } from "../frontmatter/mends.js";
import { isDefinitionKey } from "../keys.js";

export const checkMisplaced = defineCheck(
  [...MISTAKEN_PLACES, "unusableName", ...DIRECTIVE_FAULTS],
  function* (file: MisplacedPlace & FrontmatterSource) {
    yield* findDirectives(file);
    const { path, folder, mistake, frontmatter } = file;
    const range = wholeFileRange(file);
    const [fileName, folderName] = [nameOf(path), nameOf(parentOf(path))];
    if (mistake === "reservedName") {
      const kind = fileName === SKILL_FILE ? "skill" : "command";
      const name = kind === "skill" ? folderName : commandName(relativeTo(folder, path));
      if (findNameFault(name, kind) === "reserved") yield { type: mistake, range, data: { name, kind } };
      else yield { type: "unusableName", range, data: { name: JSON.stringify(name), kind } };
      return;
    }
    // Under any other name, only a definition's keys tell it from the notes that may lie beside real ones.
    const isNamedSkill = mistake !== "extension" && fileName.toLowerCase() === "skill.md";
    if (!isNamedSkill && ![...frontmatter.root.entries.keys()].some(isDefinitionKey)) return;
    const stem = isNamedSkill ? "<name>" : fileName.replace(/\.\w+$/u, "");
    yield { type: mistake, range, data: { stem, folder: folderName } };
  },
);

export const checkManifest = defineCheck(["unreadableManifest"], function* ({ text, json }: Place & JsonSource) {
  const reason = whyNoObject(json);
  if (reason !== undefined) yield { type: "unreadableManifest", range: restOfLine(text, 0), data: { reason } };
});
