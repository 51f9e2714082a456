// Everything in a status, in the one form that is compared.
import type { GrantedTools } from "../../model/definition.js";
import { describeTools } from "../status/agents.js";
import type { Status } from "../status/collect.js";
import { describeSize, WHEN_LOADED, type InstructionsStatus } from "../status/instructions.js";
import { KINDS } from "../status/kinds.js";
import type { Part } from "../status/parts.js";

export interface Item extends Omit<Part, "kind"> {
  /** A noun, such as `agent` or `hook`. */
  readonly kind: string;
  readonly file: string;
  /** Its host and its project. Within them, a file may move and change nothing. */
  readonly scope: string;
  /** The changed files that it runs. */
  readonly scripts?: readonly string[];
}

/** The kinds that have a file to themselves, and can own other items. */
export const DEFINITIONS = ["agent", KINDS.skills.noun, KINDS.commands.noun];

function sorted(tools: GrantedTools): GrantedTools {
  return "only" in tools
    ? { only: tools.only.toSorted(), except: tools.except?.toSorted() }
    : { allExcept: tools.allExcept.toSorted() };
}

/** A file and each that it imports, for one host. What they say is not compared here, so neither is their size. */
function instructionItems(status: InstructionsStatus): Item[] {
  const { file, reader, loads, problem, keptBytes, imports } = status;
  const common = { kind: "instructions", owner: reader, scope: reader };
  const details = {
    loaded: WHEN_LOADED[loads],
    cut: keptBytes === null ? undefined : `after ${describeSize(keptBytes)}`,
  };
  return [
    ...(loads === "imported" ? [] : [{ ...common, file, name: file, problem: problem ?? undefined, details }]),
    ...imports.map((one) => ({ ...common, file: one.by, name: one.file, details: { loaded: "through an import" } })),
  ];
}

export function toItems({ agents, parts, instructions, pipelines }: Status): Item[] {
  return [
    ...agents.map(({ file, scope, name, extent, problem, model, effort, tools }) => ({
      kind: "agent",
      extent,
      file,
      scope,
      name,
      problem: problem ?? undefined,
      details: {
        model: model ?? undefined,
        effort: effort ?? undefined,
        tools: tools ? describeTools(sorted(tools)) : undefined,
      },
      tools: tools ?? undefined,
      power: tools && "only" in tools && tools.only.length === 0 ? 0 : 1,
    })),
    ...parts.map((part) => ({ ...part, kind: KINDS[part.kind].noun })),
    ...instructions.flatMap(instructionItems),
    ...pipelines.flatMap(({ file, steps }) => steps.map((step) => ({ ...step, kind: "stage", file, scope: file }))),
  ];
}
