// Reads an agent. Cursor takes each value as it is written, and leaves the verdict on a model to its server.
import { CURSOR_AGENT } from "../../../parsers/frontmatter/cursor.js";
import type { Entry, Value } from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/files.js";
import { groupBy } from "../../document/groups.js";
import { fold } from "../../document/near-miss.js";
import { all, anything, boolean, isStray, openObject, type Shape } from "../../document/shape.js";
import { entriesOf, entryAt, isNull, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { labelOf, nameRangeIn, ONE_OF_TWO, type Definition } from "../../model/definition.js";
import { SKIPS_AGENT, type Loss } from "../../model/fault.js";
import type { FrontmatterFile } from "../../model/host.js";
import { keysUnder, removableKey, topKeys } from "../../model/keys/key-set.js";
import { asksForLimit } from "../../model/keys/vocabulary.js";
import { modelNames } from "../../model/models/nodes.js";
import { findReasons } from "../../model/models/reasons.js";
import type { Node } from "../../model/nodes.js";
import { remember } from "../../project/cache.js";
import { isSameFile } from "../../project/disk.js";
import { createDocumentReader } from "../../project/documents.js";
import { parentOf } from "../../project/paths.js";
import { walk } from "../../project/walk.js";
import { AGENT_FILE, FOLDERS, stemOf } from "./files.js";
import { MODELS } from "./models.js";

const QUOTED_OR_COMMENTED = /^["']|\s#/u;

const BARE = "with no quotes and no comment after it";
const FLAG: Shape = { ...boolean, expected: `\`true\` or \`false\`, ${BARE}` };
const WORD: Shape = {
  expected: `a name ${BARE}`,
  accepts: (value) => !QUOTED_OR_COMMENTED.test(stringOf(value) ?? ""),
};
const AGENT = openObject({
  ...all("name description model readonly tools", anything),
  ...all("is_background background", FLAG),
});
const READ_ONLY: Shape = { ...FLAG, accepts: (value) => !/^["']?(?:true|yes|on|1)\b/iu.test(stringOf(value) ?? "") };
const CAN_WRITE: Loss = { effect: "limitLost", does: "lets this agent write" };

const LIMIT_ADVICE = "To keep it from changing anything, write `readonly: true`.";
/** Folded. */
const LIMITS = ["tools", "allowedtools", "disallowedtools", "permissionmode"];

const OTHER_SETTINGS = ["skills", "mcpservers", "disabled"];

const readAgentFile = createDocumentReader(CURSOR_AGENT);

function nameIn(path: string, keys: Value | undefined): string {
  return stringOf(valueAt(keys, "name")) ?? stemOf(path);
}

const agentsByName = remember((folder) => {
  const paths = Array.from(walk(folder, { follows: () => true }), ({ path }) => path);
  const agents = paths.filter((path) => AGENT_FILE.test(path) && readAgentFile(path).content?.status === "valid");
  return groupBy(agents, (path) => nameIn(path, readAgentFile(path).content?.root));
});

/** A file that is kept beside the agents, and has no key of one. */
export function isDocument({ path, folder, frontmatter: { root } }: FrontmatterFile): boolean {
  const hasKeys = entriesOf(root).some(({ key }) => AGENT.fields?.has(key));
  return !hasKeys && (parentOf(path) !== folder || /^(?:_.*|readme|index|[A-Z\d_-]+)$/u.test(stemOf(path)));
}

function define(file: FrontmatterFile): Definition {
  const { root } = file.frontmatter;
  const name = nameIn(file.path, root);
  const isGuest = file.role === "guest";
  const namesakes = agentsByName(isGuest ? `${file.root}/${FOLDERS["cursor.agents"]}` : file.folder).get(name);
  const other = namesakes?.find((path) => !isSameFile(path, file.path));
  const isReadOnly = scalarOf(valueAt(root, "readonly")) === true;
  const lost = entriesOf(root).flatMap(({ key }) => (LIMITS.includes(fold(key)) ? `ignores \`${key}\`` : []));
  return {
    type: "Definition",
    kind: "agent",
    name,
    range: nameRangeIn(file),
    rival: other && !isGuest ? { label: labelOf(file, other), ...ONE_OF_TWO } : undefined,
    offBecause: other && isGuest ? `${labelOf(file, other)} has its name` : undefined,
    behaviour: () => ({
      model: stringOf(valueAt(root, "model")) ?? "inherit",
      tools: { allExcept: isReadOnly ? ["Write", "Delete"] : [] },
      notes: [isReadOnly && "read-only", ...lost],
    }),
  };
}

/** All that stands after an entry's colon, with the lines below it, which Cursor does not read. */
function writtenFor({ text }: FrontmatterFile, { keyRange, range }: Entry): string {
  return text
    .slice(keyRange[1], range[1])
    .replace(/^[ \t]*:/u, "")
    .trim();
}

function* readKeys(file: FrontmatterFile): Generator<Node> {
  const { root } = file.frontmatter;
  const isReadOnly = scalarOf(valueAt(root, "readonly")) === true;
  const isLimit = ({ key }: Entry): boolean => LIMITS.includes(fold(key));
  const losesLimit = ({ key, value }: Entry): boolean =>
    fold(key) === "readonly" && scalarOf(value) === true && !isReadOnly;
  const keys = topKeys(file, root, AGENT, {
    noun: "agent",
    foreign: OTHER_SETTINGS,
    losesLimit,
    limitAdvice: LIMIT_ADVICE,
  });
  yield { ...keys, faults: keys.faults.filter((fault) => !isStray(fault) || !isLimit(fault.entry)) };
  const readonly = entryAt(root, "readonly");
  if (readonly && isNull(readonly.value) && /^true\b/iu.test(writtenFor(file, readonly))) {
    yield {
      type: "DeadKey",
      entry: readonly,
      where: "with its value on the next line",
      advice: LIMIT_ADVICE,
      isLimit: true,
    };
  } else if (readonly) yield keysUnder(readonly, READ_ONLY, { loss: { ...CAN_WRITE, lost: readonly.range } });
  for (const entry of entriesOf(root).filter(isLimit)) {
    // One line of `tools` reaches the server, and is only reported to do nothing there.
    const isSent = entry.key === "tools" && !isNull(entry.value);
    const result = isSent ? "by its users' reports it limits nothing" : "it limits nothing";
    const isEmpty = /^(?:\[ *\])?$/u.test(writtenFor(file, entry));
    const isNeeded = !isReadOnly && !isEmpty && (isNull(entry.value) || asksForLimit(entry.value));
    const advice = isNeeded ? LIMIT_ADVICE : "Remove it.";
    yield removableKey(file, root, { entry, where: "in an agent", result, advice, isLimit: isNeeded && !isSent });
  }
}

function* readModel(file: FrontmatterFile, definition: Definition): Generator<Node> {
  const { root } = file.frontmatter;
  const entry = entryAt(root, "model");
  const written = stringOf(entry?.value);
  const [word, named] = /^(?:inherit|auto)$/u.test(written ?? "") ? [written] : [undefined, written];
  const place = { keys: root, missingRange: missingKeyRange(file), reasons: findReasons(file, root) };
  yield { type: "ModelChoice", definition, models: MODELS, entry, word, named, ...place };
  const loss = { effect: "unchosen", does: "may run it on the caller's model" } as const;
  if (entry) {
    const advice = /^inherit\s+#/u.test(written ?? "") ? "Put the reason on the line above." : undefined;
    const asWritten = { effect: "inert", does: "asks for a model with those in its name" } as const;
    yield keysUnder(entry, WORD, { loss: asWritten, remedy: () => ({ advice }) });
  }
  if (named) yield* modelNames(entry, { user: "agent", models: MODELS, loss });
}

export function* readAgent(file: FrontmatterFile): Generator<Node> {
  if (isDocument(file)) return;
  const definition = define(file);
  yield definition;
  // What is wrong with a Claude Code agent is for that host to say.
  if (file.role === "guest") return;
  const { root } = file.frontmatter;
  const holdsLimit = ({ key, value }: Entry): boolean =>
    key === "readonly" && scalarOf(value) === true && scalarOf(valueAt(root, key)) !== true;
  yield { type: "Syntax", loss: SKIPS_AGENT, isRequired: true, lastKeyWins: true, holdsLimit };
  const name = entryAt(root, "name");
  if (name) yield keysUnder(name, WORD, { loss: { effect: "inert", does: "makes those part of its name" } });
  yield* readKeys(file);
  yield* readModel(file, definition);
}

/** Whether an edit puts quotes or a comment into a value that Cursor uses. */
export function spoilsValue(before: Value | undefined, after: Value | undefined): boolean {
  const isSpoilt = (keys: Value | undefined, key: string): boolean =>
    QUOTED_OR_COMMENTED.test(stringOf(valueAt(keys, key)) ?? "");
  return [...(AGENT.fields?.keys() ?? [])].some((key) => isSpoilt(after, key) && !isSpoilt(before, key));
}
