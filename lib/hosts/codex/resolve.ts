// What an agent that loads will run on. The checks and `status` both read this.
import type { TomlDocument } from "../../../parsers/toml/index.js";
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { lineStart } from "../../document/edits.js";
import type { TomlText } from "../../document/toml-edits.js";
import { stringOf, valueAt } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import { findReasons, reasonForInherit } from "../shared/inherit-reason.js";
import { CATALOGUE, CATALOGUE_EFFORTS, EFFORTS, effortsOf, isNewer } from "./models.js";

export interface Resolved {
  /** Absent where it is the caller's. */
  readonly model?: string;
  readonly effort?: string;
}

export function defaultsIn(config: Mapping | undefined): Resolved {
  return {
    model: stringOf(valueAt(config, "agents", "default_subagent_model")),
    effort: stringOf(valueAt(config, "agents", "default_subagent_reasoning_effort")),
  };
}

export function resolve(agent: Mapping | undefined, config: Mapping | undefined): Resolved {
  const defaults = defaultsIn(config);
  // With a default model, that model's own effort takes the place of the caller's.
  const callers = defaults.model === undefined ? stringOf(valueAt(config, "model_reasoning_effort")) : undefined;
  const model = stringOf(valueAt(agent, "model")) ?? defaults.model;
  const effort = stringOf(valueAt(agent, "model_reasoning_effort")) ?? defaults.effort;
  return { model, effort: effort ?? (model === undefined ? undefined : callers) };
}

/** The efforts that would do, if Codex refuses to start an agent with this one. */
export function effortsInsteadOf({ model, effort }: Resolved): string[] | undefined {
  if (effort === undefined) return undefined;
  if (model === undefined) return EFFORTS.includes(effort) ? undefined : CATALOGUE_EFFORTS;
  const efforts = effortsOf(model);
  return efforts?.includes(effort) ? undefined : efforts;
}

/** Codex looks the default up before it reads the agent's own model. */
export function isUsableDefault(model: string): boolean {
  return CATALOGUE.has(model) || isNewer(model);
}

/** Each reason that stands directly above a line, by where that line starts. */
const reasonsByNextLine = derive((file: TomlText) => {
  const reasons = new Map<number, string | undefined>();
  for (const { comments, range } of findReasons(file)) {
    const toml: TomlDocument = { root: { ...file.toml.root, entries: new Map() }, comments };
    const end = (comments.at(-1)?.range ?? range)[1];
    reasons.set(file.text.indexOf("\n", end) + 1, reasonForInherit({ text: file.text, toml }));
  }
  return reasons;
});

/** For an `[agents.x]` with no file, the `# inherit:` comment stands above its header or one of its keys. */
export function reasonInDeclaration(file: TomlText, { keyRange, value }: Entry): string | undefined {
  const keys = value.type === "mapping" ? value.written.map((entry) => entry.keyRange) : [];
  return [keyRange, ...keys].map(([start]) => reasonsByNextLine(file).get(lineStart(file.text, start))).find(Boolean);
}
