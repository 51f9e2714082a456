// Why an agent does not load, or cannot start.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { whyNoKeys } from "../shared/refusals.js";
import type { DefinitionPlace } from "./files.js";
import { findFatalHooks } from "./hooks/shape.js";
import { findIdentityFaults } from "./identity.js";
import type { Model } from "./models.js";

/** Only a project's agent is ever skipped. Anything else loads, if need be without its keys. */
export function canBeSkipped({ kind, plugin }: Pick<DefinitionPlace, "kind" | "plugin">): boolean {
  return kind === "agent" && !plugin;
}

/** Each reason for which Claude Code skips the file, or `undefined` in its place. */
export function reasonsToSkip(
  place: Pick<DefinitionPlace, "kind" | "plugin">,
  frontmatter: Frontmatter,
): (string | undefined)[] {
  if (!canBeSkipped(place)) return [];
  const [identity] = findIdentityFaults(frontmatter.root);
  const [hook] = findFatalHooks(frontmatter.root);
  return [whyNoKeys(frontmatter), identity && `its \`${identity.key}\` ${identity.problem}`, hook?.problem];
}

export function whySkipped(...file: Parameters<typeof reasonsToSkip>): string | undefined {
  return reasonsToSkip(...file).find(Boolean);
}

export function whyModelFails(model: Model): string | undefined {
  if (model.type === "unknown") return "the Anthropic API has no such model";
  return "facts" in model && model.facts.retired && !model.facts.isSwapped ? "its model is retired" : undefined;
}
