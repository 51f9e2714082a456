import type { Behaviour } from "../../model/definition.js";
import type { JsonFile } from "../../model/host.js";
import type { Pipeline, Section, Step } from "../../model/pipeline.js";
import { findDisagreements, findMisread } from "./agreement.js";
import { resolveStage, skillsVersionOf, type ModelsBlock, type Resolved } from "./block.js";
import { productCommandsOf, type ProductCommand } from "./files.js";
import { stagesOf, type Field, type StageFacts } from "./stages.js";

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

/** What Claude Code runs a command on, under the project's settings. */
function behaviourOf({ nodes }: ProductCommand): Behaviour {
  return nodes.find((node) => node.type === "Definition")?.behaviour?.() ?? {};
}

function stageStatus(facts: StageFacts, resolved?: Resolved, command?: ProductCommand): PharnStageStatus {
  const { model = "inherit", effort = null, notes = [] } = command ? behaviourOf(command) : {};
  const misread = resolved && command ? findMisread(resolved, command.file) : [];
  const disagreements = resolved && command && findDisagreements(resolved, command.file.frontmatter);
  return {
    stage: facts.name,
    command: facts.command,
    runsOn: command ? { model: model === "inherit" ? null : model, effort } : null,
    heldTo: resolved ? { model: resolved.model, effort: resolved.effort } : null,
    viaDefault: resolved?.viaDefault ?? false,
    agrees: disagreements ? disagreements.length + misread.length === 0 : null,
    notes: [
      ...notes.filter((note) => typeof note === "string"),
      ...misread.map(({ field }) => `PHARN cannot read its ${field} line`),
    ],
  };
}

function describeConfig(file: JsonFile, block: ModelsBlock | undefined, problem: string | undefined): PharnStatus {
  const commands = productCommandsOf(file);
  const stages = stagesOf(skillsVersionOf(file.json.root))
    .filter(({ command }) => block !== undefined || commands.has(command))
    .map((facts) => stageStatus(facts, block && resolveStage(block, facts), commands.get(facts.command)?.content));
  return { problem: problem ?? (block ? null : "It has no block, so PHARN's check is off."), stages };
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

function stepsOf({ problem, stages }: PharnStatus): Step[] {
  return [
    { name: "models block", problem: problem ?? undefined },
    ...stages.map((status) => {
      const [name = "", , runsOn, heldTo, note] = stageRow(status);
      return { name, details: { "runs on": runsOn, "must match": heldTo, note } };
    }),
  ];
}

function render({ problem, stages }: PharnStatus, file: string): Section {
  return {
    title: `PHARN: ${file}`,
    problem,
    header: ["STAGE", "COMMAND", "RUNS ON (ITS FRONTMATTER)", "MUST MATCH (CONFIG)", "NOTE"],
    rows: stages.map(stageRow),
  };
}

export function pharnPipeline(file: JsonFile, block: ModelsBlock | undefined): Pipeline<PharnStatus> {
  return {
    type: "Pipeline",
    key: "pharn",
    describe: (problemOf) => describeConfig(file, block, problemOf(file.path)),
    render,
    stepsOf,
  };
}
