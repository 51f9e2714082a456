// Everything in a status, in the one form that is compared.
import type { GrantedTools } from "../../model/definition.js";
import { describeTools } from "../status/agents.js";
import type { Status } from "../status/collect.js";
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

export function toItems({ agents, parts, pipelines, origins }: Status): Item[] {
  const at = (file: string): Pick<Item, "file" | "scope"> => ({ file, scope: JSON.stringify(origins.get(file)) });
  return [
    ...agents.map(({ file, name, problem, model, effort, tools }) => ({
      kind: "agent",
      ...at(file),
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
    ...parts.map((part) => ({ ...part, ...at(part.file), kind: KINDS[part.kind].noun })),
    ...pipelines.flatMap(({ file, steps }) => steps.map((step) => ({ ...step, kind: "stage", file, scope: file }))),
  ];
}
