// What an agent will do. The checks and `status` both read this.
import { isReadable, type Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Entry, Mapping, Range, Value } from "../../../parsers/tree.js";
import { checkShape, type ShapeFault } from "../../document/shape.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { derive, remember } from "../../project/cache.js";
import { indexBy } from "../../project/name-index.js";
import { nameOf } from "../../project/paths.js";
import { listFolder } from "../../project/walk.js";
import { NO_REASON, type Additions, type Agent } from "../shared/behaviour.js";
import type { Place } from "../shared/host.js";
import { reasonForInherit } from "../shared/inherit-reason.js";
import { describeRefusal, whyNoKeys } from "../shared/refusals.js";
import { bodyStart } from "../shared/strict-frontmatter.js";
import { LIST_KEY, readFrontmatter, readSettings, SETTINGS, type Definition } from "./files.js";
import {
  ALIASES,
  BUILT_IN_AGENTS,
  LOCAL_AGENT,
  MODEL_ID,
  PLACEHOLDERS,
  REDIRECTS,
  remoteAgent,
  RENAMED_TOOLS,
  TOOL,
  UNCHOSEN,
  WITHHELD_TOOLS,
} from "./schema.js";

export function settingsOf({ root }: Pick<Place, "root">): Mapping | undefined {
  return readSettings(`${root}/${SETTINGS}`).content;
}

function isRemoteAgent(agent: Value): boolean {
  const kind = stringOf(valueAt(agent, "kind"));
  return kind === undefined ? entriesOf(agent).some(({ key }) => key.startsWith("agent_card_")) : kind === "remote";
}

/** A remote agent runs elsewhere, so it has no model, tools or prompt here. */
export function isRemote({ root }: Frontmatter): boolean {
  return root.entries.has(LIST_KEY) || isRemoteAgent(root);
}

/** The block itself, or each item if it is a list. */
function agentsOf({ root }: Frontmatter): readonly Value[] {
  return root.entries.has(LIST_KEY) ? itemsOf(valueAt(root, LIST_KEY)) : [root];
}

export const findShapeFaults = derive((frontmatter: Frontmatter): ShapeFault[] =>
  (isReadable(frontmatter) ? agentsOf(frontmatter) : []).flatMap((agent) => {
    const card = entryAt(agent, "agent_card_json") ? "agent_card_json" : "agent_card_url";
    return [
      ...checkShape(
        agent,
        isRemote(frontmatter) ? remoteAgent(card) : LOCAL_AGENT,
        agent === frontmatter.root ? "" : "agent",
      ),
    ];
  }),
);

function whyRefused(frontmatter: Frontmatter, { additionalTools = [] }: Additions = {}): string | undefined {
  const faults = findShapeFaults(frontmatter).filter(
    (fault) =>
      !(fault.type === "invalid" && fault.shape === TOOL && additionalTools.includes(stringOf(fault.value) ?? "")),
  );
  return whyNoKeys(frontmatter) ?? faults.map(describeRefusal).find(Boolean);
}

function namesOf(frontmatter: Frontmatter | undefined): string[] {
  return frontmatter ? agentsOf(frontmatter).flatMap((agent) => stringOf(valueAt(agent, "name")) ?? []) : [];
}

/** The paths of a folder's agents, by name. */
export const agentsByName = remember((folder) => {
  const files = (listFolder(folder).content ?? []).filter(
    (entry) => entry.isFile() && /^[^_].*\.md$/su.test(entry.name),
  );
  return indexBy(
    files.map(({ name }) => `${folder}/${name}`),
    (path) => namesOf(readFrontmatter(path).content),
  );
});

/** Another file that loads under the same name. */
export function findNamesake({ path, folder }: Place, name: string): string | undefined {
  return agentsByName(folder)
    .get(name)
    ?.find((other) => {
      const frontmatter = readFrontmatter(other).content;
      return other !== path && frontmatter && whyRefused(frontmatter) === undefined;
    });
}

/** A model's name without what Gemini CLI passes over. */
export function modelOf(value: Value | undefined): string | undefined {
  const model = stringOf(value)
    ?.trim()
    .replace(/^models\//u, "");
  return model === "" ? undefined : model;
}

function customAlias(name: string, settings: Value | undefined): Value | undefined {
  return valueAt(settings, "modelConfigs", "customAliases", name) ?? valueAt(settings, "modelConfigs", "aliases", name);
}

export function isKnownModel(model: string, settings: Value | undefined): boolean {
  return (
    customAlias(model, settings) !== undefined ||
    ALIASES.some((alias) => alias === model) ||
    REDIRECTS.has(model) ||
    UNCHOSEN.test(model) ||
    MODEL_ID.test(model)
  );
}

/** The model that the settings give an agent. It beats the one in the file. */
function overridingModel(settings: Value | undefined, name: string): string | undefined {
  const scoped = ["overrides", "customOverrides"]
    .flatMap((key) => itemsOf(valueAt(settings, "modelConfigs", key)))
    .filter((item) => stringOf(valueAt(item, "match", "overrideScope")) === name && !entryAt(item, "match", "model"));
  const overrides = [valueAt(settings, "agents", "overrides", name), ...scoped];
  return overrides.map((override) => modelOf(valueAt(override, "modelConfig", "model"))).findLast(Boolean);
}

export interface ModelSetting {
  readonly entry?: Entry;
  readonly declared?: string;
  readonly override?: string;
}

export const resolveModel = derive((file: Definition): ModelSetting => {
  const entry = file.frontmatter.root.entries.get("model");
  const [name] = namesOf(file.frontmatter);
  const override = name === undefined ? undefined : overridingModel(settingsOf(file), name);
  return { entry, declared: modelOf(entry?.value), override };
});

/** Each `${word}` that Gemini CLI cannot fill in, where it first stands. */
export function findUnknownPlaceholders(file: Definition): Map<string, Range> {
  const start = bodyStart(file);
  const found = new Map<string, Range>();
  for (const { 0: written, 1: word = "", index } of file.text.slice(start).matchAll(/\$\{(\w+)\}/gu)) {
    if (!PLACEHOLDERS.includes(word) && !found.has(word)) {
      found.set(word, [start + index, start + index + written.length]);
    }
  }
  return found;
}

export function hasPrompt(file: Definition): boolean {
  return /\S/u.test(file.text.slice(bodyStart(file)));
}

export function areAgentsOff(file: Definition): boolean {
  return scalarOf(valueAt(settingsOf(file), "experimental", "enableAgents")) === false;
}

function whyLeftOut(file: Definition, name: string): string | undefined {
  const override = valueAt(settingsOf(file), "agents", "overrides", name);
  if (BUILT_IN_AGENTS.includes(name)) return "a built-in agent has its name";
  if (areAgentsOff(file) || scalarOf(valueAt(override, "enabled")) === false) return "the settings switch it off";
  return entryAt(override, "tools") && "its override in the settings has `tools`";
}

function whyNoStart(file: Definition, model: string, { allowedModels = [] }: Additions): string | undefined {
  const [placeholder] = findUnknownPlaceholders(file).keys();
  if (readSettings(`${file.root}/${SETTINGS}`).state === "unreadable") return "settings.json cannot be read";
  if (!hasPrompt(file)) return "it has no prompt";
  if (placeholder !== undefined) return `its prompt has \`\${${placeholder}}\``;
  const settings = settingsOf(file);
  const asked = modelOf(valueAt(customAlias(model, settings), "modelConfig", "model")) ?? model;
  return allowedModels.includes(asked) || isKnownModel(asked, settings)
    ? undefined
    : "the Gemini API has no such model";
}

function describeLocalAgent(file: Definition, name: string, additions: Additions): Agent {
  const { declared, override } = resolveModel(file);
  const model = override ?? declared ?? "inherit";
  const excluded = stringsOf(valueAt(settingsOf(file), "tools", "exclude"));
  const listed = valueAt(file.frontmatter.root, "tools");
  const tools = stringsOf(listed).map((tool) => RENAMED_TOOLS.get(tool) ?? tool);
  const isOpenChoice = UNCHOSEN.test(declared ?? "") && UNCHOSEN.test(model);
  const inheritReason = isOpenChoice ? reasonForInherit(file) : undefined;
  return {
    name,
    cannotStart: whyNoStart(file, model, additions),
    model: REDIRECTS.get(model) ?? model,
    tools:
      !listed || tools.includes("*")
        ? { allExcept: excluded }
        : { only: tools.filter((tool) => ![...WITHHELD_TOOLS, ...excluded].includes(tool)) },
    inheritReason,
    notes: [
      override ? "model from settings" : declared ? undefined : "no model declared",
      isOpenChoice && inheritReason === undefined ? NO_REASON : undefined,
      findNamesake(file, name) && "shares its name, so may not be the one that loads",
    ],
  };
}

export function describeAgents(file: Definition, additions: Additions = {}): Agent[] {
  const { frontmatter, path } = file;
  const names = namesOf(frontmatter);
  return (names.length > 0 ? names : [nameOf(path).replace(/\.md$/u, "")]).map((name) => {
    const skipped = whyRefused(frontmatter, additions) ?? whyLeftOut(file, name);
    if (skipped !== undefined) return { name, skipped };
    return isRemote(frontmatter) ? { name, notes: ["remote"] } : describeLocalAgent(file, name, additions);
  });
}
