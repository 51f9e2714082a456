// Reads an agent. Cursor takes each value as it is written, and leaves the verdict on a model to its server.
import { AGENT_KEYS, CURSOR_AGENT } from "../../../parsers/frontmatter/cursor.js";
import type { Entry, Value } from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/files.js";
import { fold } from "../../document/near-miss.js";
import { all, anything, openObject, type Shape } from "../../document/shape.js";
import { withoutBom } from "../../document/text.js";
import { entriesOf, entryAt, isNull, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { labelOf, nameRangeIn, ONE_OF_TWO, type Definition } from "../../model/definition.js";
import { SKIPS_AGENT, type Loss } from "../../model/fault.js";
import type { FrontmatterFile } from "../../model/host.js";
import { keysUnder, removableKey, topKeys, type DeadKey } from "../../model/keys/key-set.js";
import { asksForLimit, sortOfLimit } from "../../model/keys/vocabulary.js";
import { modelNames } from "../../model/models/nodes.js";
import { findReasons } from "../../model/models/reasons.js";
import type { Node } from "../../model/nodes.js";
import { remember } from "../../project/cache.js";
import { isSameFile, readText } from "../../project/disk.js";
import { createDocumentReader } from "../../project/documents.js";
import { indexBy } from "../../project/name-index.js";
import { stemOf } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";
import { AGENT_FILE, FOLDERS } from "./files.js";
import { hasPrompt, isDocument, isOn, readFlag, writtenFor } from "./lines.js";
import { MODELS } from "./models.js";

const AGENT = openObject(all(AGENT_KEYS.join(" "), anything));
const FLAGS = ["readonly", "is_background", "background"];
const WORD: Shape = {
  expected: "a name with no quotes and no comment after it",
  accepts: (value) => !/^["']|\s#/u.test(stringOf(value) ?? ""),
};
const KEEPS_MARKS: Loss = { effect: "inert", does: "takes those for part of the name" };
/** Other hosts' settings, folded. */
const OTHER_SETTINGS = ["skills", "mcpservers", "disabled"];

const readAgentFile = createDocumentReader(CURSOR_AGENT);

function nameIn(path: string, keys: Value | undefined): string {
  return stringOf(valueAt(keys, "name")) ?? stemOf(path);
}

function namesOfLoaded(path: string): string[] {
  const frontmatter = AGENT_FILE.test(path) ? readAgentFile(path).content : undefined;
  const loads = frontmatter && hasPrompt({ text: withoutBom(readText(path).content ?? ""), frontmatter });
  return loads ? [nameIn(path, frontmatter.root)] : [];
}

const agentsByName = remember((folder) => indexBy(walkPaths(folder), namesOfLoaded));

/** Another host's way to limit an agent. */
function isLostLimit({ key }: Entry): boolean {
  return key !== "readonly" && sortOfLimit(key) !== undefined;
}

function define(file: FrontmatterFile): Definition {
  const { root } = file.frontmatter;
  const name = nameIn(file.path, root);
  const isGuest = file.role === "guest";
  const namesakes = agentsByName(isGuest ? `${file.root}/${FOLDERS["cursor.agents"]}` : file.folder).get(name);
  const other = hasPrompt(file) && namesakes?.find((path) => !isSameFile(path, file.path));
  const isReadOnly = isOn(file, "readonly");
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
      notes: [isReadOnly && "read-only", ...entriesOf(root).map((one) => isLostLimit(one) && `ignores \`${one.key}\``)],
    }),
  };
}

function readLostLimit(file: FrontmatterFile, entry: Entry): DeadKey {
  const { value } = entry;
  // One line of `tools` reaches the server, and is only reported to do nothing there.
  const isSent = entry.key === "tools" && !isNull(value);
  const asksForNone = /^(?:\[ *\]|\*|inherit)?$/u.test(writtenFor(file, entry));
  const isNeeded = !isOn(file, "readonly") && !asksForNone && (isNull(value) || asksForLimit(value));
  const key = { entry, where: "in an agent", result: `${isSent ? "by its users' reports " : ""}it limits nothing` };
  const advice = "To keep it from changing anything, write `readonly: true`.";
  if (isNeeded) return { type: "DeadKey", ...key, advice, isLimit: !isSent };
  return removableKey(file, file.frontmatter.root, { ...key, advice: "Remove it." });
}

function* readKeys(file: FrontmatterFile): Generator<Node> {
  const { root } = file.frontmatter;
  yield topKeys(file, root, AGENT, { noun: "agent" });
  yield* readFlag(file, "readonly", { effect: "limitLost", does: "lets this agent write" });
  yield* [...readFlag(file, "is_background"), ...readFlag(file, "background")];
  for (const entry of entriesOf(root)) {
    const { key } = entry;
    if (isLostLimit(entry)) yield readLostLimit(file, entry);
    else if (OTHER_SETTINGS.includes(fold(key))) yield removableKey(file, root, { entry, advice: "Remove it." });
    else if (key === "name") yield keysUnder(entry, WORD, { loss: KEEPS_MARKS });
  }
}

function* readModel(file: FrontmatterFile, definition: Definition): Generator<Node> {
  const { root } = file.frontmatter;
  const entry = entryAt(root, "model");
  const written = stringOf(entry?.value);
  const [word, named] = /^(?:inherit|auto)$/u.test(written ?? "") ? [written] : [undefined, written];
  const place = { keys: root, missingRange: missingKeyRange(file), reasons: findReasons(file, root) };
  yield { type: "ModelChoice", definition, models: MODELS, entry, word, named, ...place };
  if (!entry || !named) return;
  const advice = /^inherit\s+#/u.test(named) ? "Put the reason on the line above." : undefined;
  yield keysUnder(entry, WORD, { loss: KEEPS_MARKS, remedy: () => ({ advice }) });
  const loss = { effect: "unchosen", does: "may run it on the caller's model" } as const;
  yield* modelNames(entry, { user: "agent", models: MODELS, loss });
}

export function* readAgent(file: FrontmatterFile): Generator<Node> {
  if (isDocument(file)) return;
  const definition = define(file);
  yield definition;
  if (file.role === "guest") {
    // What is wrong with a Claude Code agent is for that host to say, but a flag that works here is not dead.
    const working = FLAGS.filter((flag) => isOn(file, flag)).map((flag) => [flag, anything] as const);
    yield topKeys(file, file.frontmatter.root, openObject(Object.fromEntries(working)), { faults: [] });
    return;
  }
  const holdsLimit = ({ key, value }: Entry): boolean =>
    key === "readonly" && scalarOf(value) === true && !isOn(file, key);
  yield { type: "Syntax", loss: SKIPS_AGENT, isRequired: true, lastKeyWins: true, holdsLimit };
  yield* readKeys(file);
  yield* readModel(file, definition);
}

/** Whether an edit puts quotes or a comment into a value that Cursor uses. */
export function spoilsValue(before: Value | undefined, after: Value | undefined): boolean {
  const isSpoilt = (value: Value | undefined): boolean => value !== undefined && !WORD.accepts(value);
  return AGENT_KEYS.some((key) => isSpoilt(valueAt(after, key)) && !isSpoilt(valueAt(before, key)));
}
