import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { withoutBom } from "../../document/text.js";
import { valueAt } from "../../document/values.js";
import { readText } from "../../project/disk.js";
import { resolve } from "../claude-code/resolve.js";
import { notesOn } from "../claude-code/status.js";
import type { StatusView } from "../shared/behaviour.js";
import type { Place } from "../shared/host.js";
import { findDisagreements, findMisread } from "./agreement.js";
import { isSwitchedOff, readValidBlock, resolveStage, skillsVersionOf } from "./block.js";
import { commandsFolder, readConfig, readProductCommands } from "./files.js";
import { isOldFormat } from "./legacy.js";
import { stagesOf, type Field } from "./stages.js";

/** Null is the session's. */
type Pin = Record<Field, string | null>;

interface PharnStageStatus {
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

interface PharnStatus {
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

function resolveCommand(root: string, frontmatter: Frontmatter): { pin: Pin; notes: string[] } {
  const resolution = resolve({ kind: "command", root, frontmatter });
  const { model, effort } = resolution;
  return {
    pin: { model: "name" in model.effective ? model.effective.name : null, effort: effort.effective ?? null },
    notes: notesOn(resolution).filter((note) => note !== undefined),
  };
}

function describeConfig({ path, root }: Place): PharnStatus {
  const config = readConfig(path);
  const block = readValidBlock(config.content);
  const commands = readProductCommands(root);
  const stages = stagesOf(skillsVersionOf(config.content)).flatMap((facts): PharnStageStatus[] => {
    const { name: stage, command } = facts;
    const resolved = block && resolveStage(block, facts);
    if (!resolved && !commands.has(command)) return [];
    const frontmatter = commands.get(command)?.content;
    const { pin = null, notes = [] } = frontmatter ? resolveCommand(root, frontmatter) : {};
    const text = withoutBom(readText(`${commandsFolder(root)}/${command}`).content ?? "");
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
  return { problem: block ? null : whyNoBlock(config), stages };
}

function stageRow({ stage, command, runsOn, heldTo, viaDefault, agrees, notes }: PharnStageStatus): string[] {
  const pair = ({ model, effort }: NonNullable<typeof runsOn>): string =>
    `${model ?? "(session's)"} / ${effort ?? "(session's)"}`;
  const held = heldTo ? pair(heldTo) + (viaDefault ? " (default)" : "") : "";
  return [
    stage,
    command,
    runsOn ? pair(runsOn) : "(no command)",
    held,
    [agrees === false ? "differs" : [], notes].flat().join("; "),
  ];
}

export const PHARN_STATUS: StatusView<Place, PharnStatus> = {
  key: "pharn",
  describe: describeConfig,
  stepsOf: ({ problem, stages }) => [
    { name: "models block", problem: problem ?? undefined },
    ...stages.map((status) => {
      const [name = "", , runsOn, heldTo, note] = stageRow(status);
      return { name, details: { "runs on": runsOn, "must match": heldTo, note } };
    }),
  ],
  render: ({ problem, stages }, file) => ({
    title: `PHARN: ${file}`,
    problem,
    header: ["STAGE", "COMMAND", "RUNS ON (ITS FRONTMATTER)", "MUST MATCH (CONFIG)", "NOTE"],
    rows: stages.map(stageRow),
  }),
};
