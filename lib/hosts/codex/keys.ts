// An agent's keys. One that Codex does not know makes it skip the agent, and most that it knows it drops.
import type { Entry } from "../../../parsers/tree.js";
import { replaceWord } from "../../document/edits.js";
import { missingKeyRange } from "../../document/files.js";
import { isStray, type InvalidValue, type MissingKey, type ShapeFault } from "../../document/shape.js";
import { entriesOf, entryAt, stringOf } from "../../document/values.js";
import { SKIPS_AGENT } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import { removableKey, topKeys, type DeadKey, type Remedy } from "../../model/keys/key-set.js";
import type { Node } from "../../model/nodes.js";
import { suggestRenaming } from "../../model/suggestions.js";
import { CONFIG, configOf, isDeclared, readToml } from "./files.js";
import { findLostLimits, FOR_SESSION, readFeatures } from "./limits.js";
import { findAgentFaults, IDENTITY, isApplied, isTopKey, MOVE_UP, PROMPT, shapeOfAgent } from "./schema.js";

const RESTRICTS = /tools|permission|sandbox|read.?only/iu;
const NO_LIMITS = `An agent can switch off only its shell, with \`features.shell_tool = false\`. Other limits go in \`${CONFIG}\`.`;

const IF_MISSING = new Map([
  ["name", 'Add one, such as `name = "reviewer"`.'],
  [PROMPT, "Write the agent's prompt there."],
]);

/** For the keys that other hosts, or guesses, give another shape. */
const IF_REFUSED = new Map([
  ["instructions", `Write the prompt as the string \`${PROMPT}\`.`],
  ["tools", NO_LIMITS],
  ["skills", "An agent gets every skill. Switch one off with `[[skills.config]]`."],
  ["mcp_servers", `An agent gets its caller's servers. Declare them in \`${CONFIG}\`.`],
]);

const IF_DROPPED = new Map([
  ["instructions", `Put the text in \`${PROMPT}\`.`],
  ["model_instructions_file", `Put the text in \`${PROMPT}\`.`],
  // A project's config cannot set these either.
  ["model_provider", "Remove it."],
  ["model_providers", "Remove it."],
  ["profile", "Remove it."],
]);

function wrapsAgent({ value }: Entry): boolean {
  return entriesOf(value).some(({ key }) => key === PROMPT || key === "description");
}

/** The `instructions` of a file that lacks its prompt. */
function misnamedPrompt(file: TomlFile): Entry | undefined {
  const { entries } = file.toml.root;
  return entries.has(PROMPT) || isDeclared(file) ? undefined : entries.get("instructions");
}

function remedyMissing(file: TomlFile, { key, parent }: MissingKey): Remedy {
  const entry = key === PROMPT ? misnamedPrompt(file) : undefined;
  return entry
    ? { advice: "Rename `instructions`, which an agent ignores.", suggest: suggestRenaming(file, parent, entry, key) }
    : { advice: IF_MISSING.get(key) };
}

function remedyInvalid({ text }: TomlFile, { name, range, value, shape }: InvalidValue): Remedy {
  const lowered = stringOf(value)?.toLowerCase() ?? "";
  // A mended `sandbox_mode` would let the agent load without the sandbox that it asks for.
  const isCase = shape.choices?.includes(lowered) && !RESTRICTS.test(name);
  return isCase ? { fix: replaceWord(text, range, lowered), suggest: [] } : { advice: IF_REFUSED.get(name) };
}

function remedyOf(file: TomlFile, fault: ShapeFault): Remedy | undefined {
  if (fault.type === "missing") return remedyMissing(file, fault);
  if (fault.type === "invalid") return remedyInvalid(file, fault);
  if (fault.type !== "unknown") return undefined;
  if (wrapsAgent(fault.entry)) return { advice: "Put its keys at the top of the file, under no header.", suggest: [] };
  return RESTRICTS.test(fault.entry.key) ? { advice: NO_LIMITS, suggest: [] } : undefined;
}

/** Points a fault at the key that is to blame, or drops it where another says the same. */
function placeFault(file: TomlFile, fault: ShapeFault): ShapeFault | [] {
  const { root } = file.toml;
  if (fault.type === "invalid" && IF_REFUSED.has(fault.name)) {
    return { ...fault, range: entryAt(root, fault.name)?.keyRange ?? fault.range };
  }
  if (fault.type !== "missing" || fault.parent !== root) return fault;
  const isWrapped = root.written.some((entry) => !isTopKey(entry.key) && !isApplied(entry.key) && wrapsAgent(entry));
  // An unreadable config may declare this file, and then it needs none of these keys.
  if (isWrapped || readToml(`${file.root}/${CONFIG}`).content?.fault) return [];
  const entry = fault.key === PROMPT ? misnamedPrompt(file) : undefined;
  if (!entry) return { ...fault, range: missingKeyRange(file) };
  return stringOf(entry.value) === undefined ? [] : { ...fault, range: entry.keyRange };
}

function readDroppedKey(file: TomlFile, entry: Entry): DeadKey[] {
  const { key } = entry;
  if (key === "features") return readFeatures(file, entry);
  if (!isTopKey(key) || isApplied(key) || entry === misnamedPrompt(file)) return [];
  const where = "in an agent";
  const limits = findLostLimits(entry, configOf(file.root), where);
  return limits.length > 0
    ? limits
    : [removableKey(file, file.toml.root, { entry, where, advice: IF_DROPPED.get(key) ?? FOR_SESSION })];
}

export function* readAgentKeys(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  const shape = shapeOfAgent(isDeclared(file));
  const faults = findAgentFaults(root, isDeclared(file)).flatMap((fault) => placeFault(file, fault));
  const remedy = (fault: ShapeFault): Remedy | undefined => remedyOf(file, fault);
  yield topKeys(file, root, shape, { faults, noun: "agent", loss: SKIPS_AGENT, identity: IDENTITY, remedy });

  for (const { type, name, entry } of faults.filter(isStray)) {
    if (type === "ignored" && isApplied(entry.key)) {
      yield { type: "DeadKey", entry, where: `in \`${name}\``, advice: MOVE_UP };
    }
  }
  const refused = new Set(faults.flatMap(({ type, name }) => (type === "invalid" ? name.split(/[.[]/u, 1) : [])));
  yield* root.written.flatMap((entry) => (refused.has(entry.key) ? [] : readDroppedKey(file, entry)));
}
