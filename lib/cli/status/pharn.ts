import type { Mapping } from "../../../parsers/tree.js";
import type { PlainObject } from "../../document/plain-json.js";
import { valueAt } from "../../document/values.js";
import { resolveEffort, resolveModel } from "../../hosts/claude-code/resolve.js";
import { findDisagreements, findMisread } from "../../hosts/pharn/agreement.js";
import { isSwitchedOff, readValidBlock, resolveStage, skillsVersionOf } from "../../hosts/pharn/block.js";
import { isOldFormat } from "../../hosts/pharn/legacy.js";
import { stagesOf, type Field } from "../../hosts/pharn/stages.js";
import { readText } from "../../project/disk.js";
import { relativeTo } from "../../project/paths.js";
import type { PharnPlace } from "../../project/places.js";
import { pharnCommandsFolder, readConfig, readProductCommands, settingsFor } from "../../project/siblings.js";
import { withoutBom } from "../../text.js";

/** Null is the session's. */
type Pin = Record<Field, string | null>;

export interface PharnStageStatus {
  readonly stage: string;
  readonly command: string;
  /** The command's own frontmatter, which is what it runs on. Null when the file is missing or unreadable. */
  readonly runsOn: Pin | null;
  /** What the block resolves to. Null without a valid block. */
  readonly heldTo: Pin | null;
  readonly viaDefault: boolean;
  readonly agrees: boolean | null;
  /** Why `runsOn` is not what the frontmatter says, or PHARN reads something else. */
  readonly notes: readonly string[];
}

export interface PharnStatus {
  readonly file: string;
  /** Why the block holds the commands to nothing. */
  readonly problem: string | null;
  readonly stages: readonly PharnStageStatus[];
}

function whyNoBlock(config: ReturnType<typeof readConfig>): string {
  if (config.state !== "read") {
    return `It cannot be read, because ${config.state === "missing" ? "it has gone" : config.reason}.`;
  }
  if (isOldFormat(valueAt(config.content, "models"))) return "Its block is in the old format.";
  return isSwitchedOff(config.content) ? "It has no block, so PHARN's check is off." : "PHARN refuses its block.";
}

function resolveCommand(root: Mapping, settings: PlainObject): { pin: Pin; notes: string[] } {
  const { model, note: modelNote } = resolveModel("command", root, settings);
  const { effort = null, note: effortNote } = resolveEffort(root, model, settings);
  return {
    pin: { model: "name" in model ? model.name : null, effort },
    notes: [modelNote, effortNote].filter((note) => note !== undefined),
  };
}

export function pharnStatus({ path, root }: PharnPlace, base: string): PharnStatus {
  const config = readConfig(path);
  const block = readValidBlock(config.content);
  const commands = readProductCommands(root);
  const settings = settingsFor({ root });
  const stages = stagesOf(skillsVersionOf(config.content)).flatMap((facts): PharnStageStatus[] => {
    const { name: stage, command } = facts;
    const resolved = block && resolveStage(block, facts);
    if (!resolved && !commands.has(command)) return [];
    const frontmatter = commands.get(command)?.content;
    const { pin = null, notes = [] } = frontmatter ? resolveCommand(frontmatter.root, settings) : {};
    const text = withoutBom(readText(`${pharnCommandsFolder(root)}/${command}`).content ?? "");
    const misread = resolved && frontmatter ? findMisread(resolved, { text, frontmatter }) : [];
    return [
      {
        stage,
        command,
        runsOn: pin,
        heldTo: resolved ? { model: resolved.model, effort: resolved.effort } : null,
        viaDefault: resolved?.viaDefault ?? false,
        agrees: resolved && frontmatter ? findDisagreements(resolved, frontmatter).length + misread.length === 0 : null,
        notes: [...notes, ...misread.map(({ field }) => `PHARN cannot read its ${field} line`)],
      },
    ];
  });
  return { file: relativeTo(base, path), problem: block ? null : whyNoBlock(config), stages };
}
