import { parseFrontmatter } from "../../../parsers/frontmatter/index.js";
import { valueAt } from "../../document/values.js";
import { whyNoKeys, whyNoStart, whySkipped } from "../../hosts/claude-code/failures.js";
import { agentId, agentName } from "../../hosts/claude-code/identity.js";
import { reasonForInherit } from "../../hosts/claude-code/inherit-reason.js";
import { readModel } from "../../hosts/claude-code/models.js";
import { resolveEffort, resolveModel } from "../../hosts/claude-code/resolve.js";
import { denyRules, isSessionAgent } from "../../hosts/claude-code/settings.js";
import { toolsGranted, type GrantedTools } from "../../hosts/claude-code/tools.js";
import { readText, type Read } from "../../project/disk.js";
import { relativeTo } from "../../project/paths.js";
import type { DefinitionPlace } from "../../project/places.js";
import { readPlainJson } from "../../project/plugins.js";
import { settingsFor, settingsPath } from "../../project/siblings.js";
import { withoutBom } from "../../text.js";

export interface AgentStatus {
  readonly file: string;
  readonly name: string;
  /** Why it does not load or cannot start. */
  readonly problem: string | null;
  readonly loads: boolean;
  /** `inherit` is the caller's. Null when the agent does not load. */
  readonly model: string | null;
  /** Null when the agent sets none that is sent. */
  readonly effort: string | null;
  readonly tools: GrantedTools | null;
  readonly inheritReason: string | null;
  readonly notes: string[];
}

function agentStatus(place: DefinitionPlace, base: string, read: Read<string>): AgentStatus {
  const text = withoutBom(read.content ?? "");
  const file = { text, frontmatter: parseFrontmatter(text).document };
  const { root } = file.frontmatter;
  const identity = { file: relativeTo(base, place.path), name: agentId(place, root) ?? agentName(place.path, root) };
  const skipped = read.state === "unreadable" ? read.reason : place.plugin ? undefined : whySkipped(file);
  if (skipped !== undefined) {
    return {
      ...identity,
      loads: false,
      problem: skipped,
      model: null,
      effort: null,
      tools: null,
      inheritReason: null,
      notes: [],
    };
  }

  const settings = settingsFor(place);
  const declared = readModel(valueAt(root, "model"));
  const { model, note: modelNote } = resolveModel("agent", root, settings);
  const { effort = null, note: effortNote } = resolveEffort(root, model, settings, isSessionAgent(root, settings));
  const tools = toolsGranted(file, settings);
  const inheritReason = declared.type === "inherit" ? reasonForInherit(file) : undefined;
  const notes = [
    whyNoKeys(file),
    modelNote,
    "facts" in model && model.facts.isSwapped ? "retired, so the current Opus runs" : undefined,
    declared.type === "inherit" && inheritReason === undefined ? "no reason for inherit in the file" : undefined,
    effortNote,
    !place.plugin && readPlainJson(settingsPath(place.root)).state === "unreadable"
      ? "settings.json cannot be read"
      : undefined,
  ];
  return {
    ...identity,
    loads: true,
    problem: denyRules(settings).includes(`Agent(${identity.name})`)
      ? "`permissions.deny` names it"
      : (whyNoStart(model, tools) ?? null),
    model: "name" in model ? model.name : "inherit",
    effort,
    tools: tools ?? null,
    inheritReason: inheritReason ?? null,
    notes: notes.filter((note) => note !== undefined),
  };
}

export function agentStatuses(places: readonly DefinitionPlace[], base: string): AgentStatus[] {
  const namesakes = new Map<string, AgentStatus[]>();
  const statuses = places.map((place) => {
    // The copy lets go of the prompt, which every string sliced from it would keep alive.
    const status = structuredClone(agentStatus(place, base, readText(place.path)));
    const key = `${place.root}\0${status.name}`;
    const group = namesakes.get(key) ?? [];
    if (status.loads) group.push(status);
    namesakes.set(key, group);
    return status;
  });
  for (const group of namesakes.values()) {
    if (group.length > 1) {
      for (const { notes } of group) notes.push("shares its name, so may not be the one that loads");
    }
  }
  return statuses;
}
