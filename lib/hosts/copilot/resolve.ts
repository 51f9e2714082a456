// What an agent or a prompt will do. The checks and `status` both read this.
import { posix } from "node:path";
import { isReadable } from "../../../parsers/frontmatter/index.js";
import type { Entry, Range } from "../../../parsers/tree.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { locateWords, type Word } from "../../document/words.js";
import { derive } from "../../project/cache.js";
import { NO_REASON, type Additions, type Agent, type GrantedTools } from "../shared/behaviour.js";
import { reasonForInherit } from "../shared/inherit-reason.js";
import type { Definition } from "./files.js";
import { isUnclosed } from "./frontmatter.js";
import { agentName, findWinner, whyCliRefuses } from "./loading.js";
import { isUnchosen, readModel, type Model } from "./models.js";
import { describeHarm, readersOf, targetsOf, whyNotFound, type Reader } from "./readers.js";
import { CLI_AGENTS, EFFORTS, REFUSED_NAME } from "./schema.js";
import { cliSetOf, findDropped, findHiddenGrant } from "./tools.js";

export interface NamedModel extends Model {
  readonly written: string;
  readonly range: Range;
}

export interface ModelSetting {
  readonly entry?: Entry;
  /** A word such as `inherit`. */
  readonly unchosen?: string;
  readonly named: readonly NamedModel[];
  /** The first that some reader can match. */
  readonly picked?: NamedModel;
}

export function canMatch(reader: Reader, { standing }: Model): boolean {
  return standing === "otherVendor" ? reader === "vscode" : standing !== "retired" && standing !== "unmatched";
}

/** VS Code finds no frontmatter behind a byte order mark. */
export function isHiddenByBom(file: Definition): boolean {
  return file.hasBom && file.frontmatter.block !== undefined && !readersOf(file).includes("cli");
}

export const resolveModel = derive((file: Definition): ModelSetting => {
  const entry = isHiddenByBom(file) ? undefined : file.frontmatter.root.entries.get("model");
  if (!entry) return { named: [] };
  const items = entry.value.type === "list" ? entry.value.items : [entry.value];
  const written = items.flatMap((item) => {
    const name = stringOf(item)?.trim();
    return name ? { written: name, range: item.range } : [];
  });
  const named = written
    .filter((item) => !isUnchosen(item.written))
    .map((item) => ({ ...item, ...readModel(item.written) }));
  const picked = named.find((model) => readersOf(file).some((reader) => canMatch(reader, model)));
  const open = written.find((item) => isUnchosen(item.written));
  const isOpen = open && (!picked || open.range[0] < picked.range[0]);
  return isOpen ? { entry, named, unchosen: open.written } : { entry, named, picked };
});

export interface ToolName extends Word {
  /** It is one part of a comma-separated string, and not an item of a list. */
  readonly isInString: boolean;
}

/** Absent when `tools` limits nothing. */
export const toolsOf = derive(({ text, frontmatter }: Definition): ToolName[] | undefined => {
  const value = valueAt(frontmatter.root, "tools");
  if (value?.type === "list") {
    return itemsOf(value).flatMap((item) => {
      const name = stringOf(item);
      return name ? { text: name, range: item.range, isExact: !item.isAlias && !value.isAlias, isInString: false } : [];
    });
  }
  const names = stringOf(value)
    ?.split(",")
    .map((name) => name.trim());
  return (
    value && names && locateWords(text, value, names.filter(Boolean)).map((word) => ({ ...word, isInString: true }))
  );
});

export function isDroppedByAll(file: Definition, tool: string): boolean {
  const dropped = findDropped(tool);
  return readersOf(file).every((reader) => dropped?.by.includes(reader));
}

export function canDelegate(file: Definition): boolean {
  return (
    toolsOf(file)?.some(({ text }) => text === "*" || text.startsWith("agent/") || cliSetOf(text) === "agent") ?? true
  );
}

function grantedTools(file: Definition, additional: readonly string[]): GrantedTools {
  const names = isHiddenByBom(file) ? undefined : toolsOf(file)?.map(({ text }) => text);
  if (!names || names.includes("*")) return { allExcept: [] };
  const hidden = readersOf(file).includes("cli") ? names.flatMap((name) => findHiddenGrant(name) ?? []) : [];
  return {
    only: [
      ...new Set([...names.filter((name) => additional.includes(name) || !isDroppedByAll(file, name)), ...hidden]),
    ],
  };
}

function whySkipped(file: Definition, name: string, reader: Reader): string | undefined {
  const place = whyNotFound(file, reader);
  if (place !== undefined) return `its file ${place}`;
  if (reader === "vscode") return undefined;
  const winner = findWinner(file);
  if (winner !== undefined) return `\`${posix.relative(file.root, winner)}\` takes its place`;
  return whyCliRefuses(file) ?? (name === REFUSED_NAME ? "a built-in agent has its name" : undefined);
}

export function describeAgents(
  file: Definition,
  { allowedModels = [], additionalTools = [] }: Additions = {},
): Agent[] {
  const { folder, path, frontmatter } = file;
  const name = agentName(folder, path, frontmatter);
  const targets = targetsOf(file);
  const reasons = new Map(targets.map((reader) => [reader, whySkipped(file, name, reader)]));
  if (targets.every((reader) => reasons.get(reader))) return [{ name, skipped: [...reasons.values()].join(", and ") }];

  const { entry, named, unchosen, picked } = resolveModel(file);
  const allowed = named.find((one) => one === picked || allowedModels.includes(one.written));
  const pin = allowed === picked ? picked?.id : allowed?.written;
  const effort = stringOf(valueAt(frontmatter.root, "reasoning-effort"));
  const inheritReason = unchosen === undefined ? undefined : reasonForInherit(file);
  const agents = valueAt(frontmatter.root, "agents");
  const runsInCli = targets.includes("cli") && !reasons.get("cli");
  const note = (reader: Reader, harm: string | false): string | undefined =>
    describeHarm(targets, { [reader]: harm }) || undefined;
  const notes = [
    ...Array.from(reasons, ([reader, reason]) => note(reader, reason !== undefined && `does not load it: ${reason}`)),
    note("vscode", frontmatter.status === "unreadable" && "may read some of its keys"),
    note("vscode", isUnclosed(file) && "finds no prompt"),
    note("vscode", file.hasBom && isReadable(frontmatter) && "reads none of its keys"),
    note("cli", runsInCli && CLI_AGENTS.includes(name) && "runs it with a built-in's prompt"),
    note(
      "cli",
      runsInCli && agents !== undefined && !stringsOf(agents).includes("*") && canDelegate(file) && "ignores `agents`",
    ),
    note("cli", runsInCli && picked?.standing === "otherVendor" && "cannot match its model"),
    entry ? undefined : "no model declared",
    named.length > 0 && !allowed && unchosen === undefined ? "no model matches" : undefined,
    unchosen !== undefined && inheritReason === undefined ? NO_REASON : undefined,
  ];
  const model = pin ?? (unchosen === undefined || unchosen === "inherit" ? "inherit" : "auto");
  const isEffortRead = !isHiddenByBom(file) && EFFORTS.includes(effort ?? "");
  return [
    {
      name,
      model,
      effort: isEffortRead ? effort : undefined,
      tools: grantedTools(file, additionalTools),
      inheritReason,
      notes,
    },
  ];
}
