// The keys of a file, set against each reader's. Over a value of the wrong type the CLI skips an agent, where VS Code
// ignores the value.
import { isReadable } from "../../../parsers/frontmatter/index.js";
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { removeKeys, renameKey } from "../../document/editor.js";
import { replaceWord, type Edit } from "../../document/edits.js";
import { fold } from "../../document/near-miss.js";
import {
  anything,
  boolean,
  checkShape,
  isRefusal,
  openObject,
  type Shape,
  type ShapeFault,
} from "../../document/shape.js";
import { entriesOf, entryAt, isBlank, stringOf, valueAt } from "../../document/values.js";
import { SKIPS_AGENT, type Loss } from "../../model/fault.js";
import type { Reader } from "../../model/host.js";
import { keysUnder, removableKey, topKeys, type DeadKey, type KeySet } from "../../model/keys/key-set.js";
import { asksForLimit, sortOfLimit } from "../../model/keys/vocabulary.js";
import type { Node, OldName } from "../../model/nodes.js";
import { remember } from "../../project/cache.js";
import type { CopilotFile } from "./files.js";
import { flagOf, MERGE_KEY } from "./frontmatter.js";
import { EVENTS, readAgentHooks } from "./hooks.js";
import type { Kind } from "./locations.js";
import { CLI, isReadBy, targetsOf, VSCODE } from "./readers.js";
import { agentServerShape, FLAG, KEYS_BY_KIND, ORDINARY_KEYS, type Key } from "./schema.js";

const PLACES: Readonly<Record<Kind, string>> = {
  agent: "in an agent",
  prompt: "in a prompt",
  instructions: "in instructions",
};
const FOREIGN_KEYS = ["alwaysapply", "permissionmode"];
const GRANTS_ALL: Loss = { effect: "limitLost", does: "grants every tool" };

/** For VS Code these have nodes of their own, which say more than that a value is ignored. */
const JUDGED_APART = ["hooks", "tools", "model"];

const OTHER_KINDS = new Map(
  (["instructions", "prompt", "agent"] as const).flatMap((kind) =>
    [...KEYS_BY_KIND[kind].keys()].flatMap((key) =>
      ORDINARY_KEYS.includes(key) ? [] : [[fold(key), PLACES[kind]] as const],
    ),
  ),
);

function columnOf(reader: Reader): keyof Key {
  return reader === CLI ? "cli" : "vscode";
}

/** It has the other reader's keys too, since one file serves both. */
function shapeOfFile(kind: Kind, column: keyof Key): Shape {
  const fields = Array.from(KEYS_BY_KIND[kind], ([key, shapes]): [string, Shape] => [
    key,
    column === "vscode" && JUDGED_APART.includes(key) ? anything : (shapes[column] ?? anything),
  ]);
  return openObject(Object.fromEntries(fields), ...(kind === "agent" && column === "cli" ? ["description"] : []));
}

const shapesOfKind = remember((kind) => ({
  cli: shapeOfFile(kind as Kind, "cli"),
  vscode: shapeOfFile(kind as Kind, "vscode"),
}));

/** An agent's hooks and servers, over any of which the CLI skips it. */
function nestedKeysInCli(root: Mapping): KeySet[] {
  const hooks = root.entries.get("hooks");
  const servers = entriesOf(valueAt(root, "mcp-servers")).map((server) =>
    keysUnder(server, agentServerShape(server.value), { topic: "server" }, `mcp-servers.${server.key}`),
  );
  const handlers = readAgentHooks(root).filter((node) => node.type === "KeySet");
  const nested = hooks ? [keysUnder(hooks, EVENTS, { topic: "hook" }), ...handlers, ...servers] : servers;
  return nested.map((keys) => ({ ...keys, loss: SKIPS_AGENT, faults: keys.faults.filter(isRefusal) }));
}

export function hasKeysThatCliTakes(root: Mapping): boolean {
  const isTaken = ![...checkShape(root, shapesOfKind("agent").cli, "")].some(isRefusal);
  return isTaken && nestedKeysInCli(root).every(({ faults }) => faults.length === 0);
}

function* nestedKeysInVsCode(file: CopilotFile): Generator<KeySet> {
  for (const entry of entriesOf(file.frontmatter.root)) {
    const { key, value } = entry;
    const shape = KEYS_BY_KIND[file.kind].get(key)?.vscode;
    if (!shape || isBlank(value) || value.isAlias) continue;
    if (key === "tools") yield keysUnder(entry, shape, { loss: GRANTS_ALL });
    if (key === "hooks") {
      const keys = keysUnder(entry, shape, { topic: "hook", isClosed: true });
      // An event that the CLI refuses may be one that VS Code has gained.
      yield isReadBy(file, CLI) ? { ...keys, faults: keys.faults.filter(isRefusal) } : keys;
    }
  }
}

function losesLimit({ kind, frontmatter }: CopilotFile, { key, value }: Entry, meant: string | undefined): boolean {
  const sort = sortOfLimit(key);
  if (kind === "instructions" || isBlank(value)) return false;
  if (sort === "denyList") return value.type !== "list" || value.items.length > 0;
  if (frontmatter.root.entries.has("tools")) return false;
  if (key === MERGE_KEY) return entryAt(value, "tools") !== undefined;
  if (sort === "mode") return asksForLimit(value);
  // In the commands that prompts are copied from, this approves tools and takes none away.
  return meant === "tools" && !(kind === "prompt" && fold(key) === "allowedtools");
}

/** Writes `"false"` or `False` in the one way that every reader takes. */
export function respellFlag(text: string, value: Value): Edit | undefined {
  const flag = flagOf(text, value);
  return flag === undefined ? undefined : { range: value.range, text: String(flag) };
}

export function readTopKeys(file: CopilotFile): KeySet {
  const { kind, reader, text, frontmatter } = file;
  const isStrict = kind === "agent" && reader === CLI;
  const keys = topKeys(file, frontmatter.root, shapesOfKind(kind)[columnOf(reader)], {
    noun: kind === "instructions" ? "file" : kind,
    loss: isStrict ? SKIPS_AGENT : undefined,
    identity: isStrict ? ["description"] : [],
    foreign: FOREIGN_KEYS,
    elsewhere: OTHER_KINDS,
    losesLimit: (entry, meant) => losesLimit(file, entry, meant),
    limitAdvice: `List what this ${kind} may use in \`tools\`.`,
    remedy: (fault) =>
      fault.type === "invalid" && [boolean, FLAG].includes(fault.shape)
        ? { fix: respellFlag(text, fault.value) }
        : undefined,
  });
  // To a lenient reader an empty value is none, and an alias is text.
  const isUnset = (fault: ShapeFault): boolean =>
    fault.type === "invalid" && (isBlank(fault.value) || fault.value.isAlias === true);
  return isStrict ? keys : { ...keys, faults: keys.faults.filter((fault) => !isUnset(fault)) };
}

function* readDeadKeys(file: CopilotFile): Generator<DeadKey> {
  const { root } = file.frontmatter;
  for (const entry of entriesOf(root)) {
    const shapes = KEYS_BY_KIND[file.kind].get(entry.key);
    if (entry.key === MERGE_KEY) {
      const isLimit = losesLimit(file, entry, undefined);
      yield { type: "DeadKey", entry, result: "nothing is merged", advice: "Write the keys out.", isLimit };
    } else if (shapes && entry.key !== "agents" && !targetsOf(file).some((reader) => shapes[columnOf(reader)])) {
      const advice = `It is only for ${shapes.cli ? CLI.name : VSCODE.name}. Remove it, or \`target\`.`;
      yield removableKey(file, root, { entry, advice });
    }
  }
}

export function* readKeys(file: CopilotFile): Generator<Node> {
  if (!isReadable(file.frontmatter)) return;
  yield readTopKeys(file);
  yield* readDeadKeys(file);
  if (file.reader === VSCODE) yield* nestedKeysInVsCode(file);
  else if (file.kind === "agent") yield* nestedKeysInCli(file.frontmatter.root);
}

const NO_INVOCATION = "disable-model-invocation";

function migrateInfer(file: CopilotFile, infer: Entry): Pick<OldName, "advice" | "fix"> {
  const { text, frontmatter } = file;
  const { key, keyRange, value } = infer;
  if (frontmatter.root.entries.has(NO_INVOCATION)) {
    return { advice: `Copilot CLI obeys \`${NO_INVOCATION}\` and VS Code the old key. Keep only the new one.` };
  }
  const flag = flagOf(text, value);
  if (flag) return { advice: "Remove it.", fix: removeKeys(file, frontmatter.root, [key]) };
  const fix =
    flag === false ? [replaceWord(text, keyRange, NO_INVOCATION), { range: value.range, text: "true" }] : undefined;
  return { advice: `Write \`${NO_INVOCATION}: true\` for \`infer: false\`.`, fix };
}

function migrateMode(file: CopilotFile, mode: Entry): Pick<OldName, "current" | "advice" | "fix"> {
  const { root } = file.frontmatter;
  const agent = valueAt(root, "agent");
  if (!agent) return { current: "agent", fix: renameKey(file, root, mode, "agent") };
  return {
    advice: "Beside `agent` it does nothing. Remove it.",
    fix: stringOf(agent) ? removeKeys(file, root, [mode.key]) : undefined,
  };
}

/** A key that has been replaced, and still works. */
export function* readOldKeys(file: CopilotFile): Generator<OldName> {
  const isAgent = file.kind === "agent";
  const entry = file.frontmatter.root.entries.get(isAgent ? "infer" : "mode");
  if (!entry) return;
  const migration = isAgent ? migrateInfer(file, entry) : migrateMode(file, entry);
  // A key that is repeated is left for its author, since only the first counts.
  const fix = file.frontmatter.root.repeatedKeys?.has(entry.key) ? undefined : migration.fix;
  yield { type: "OldName", old: entry.key, range: entry.keyRange, ...migration, fix };
}
