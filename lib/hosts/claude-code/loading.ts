// Whether a definition loads.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { DefinitionPlace } from "./files.js";
import { hasFatalHooks } from "./hooks/loading.js";
import { hasIdentity } from "./identity.js";

/** Only a project's agent is ever skipped. Anything else loads, if need be without its keys. */
export function canBeSkipped({ kind, plugin }: Pick<DefinitionPlace, "kind" | "plugin">): boolean {
  return kind === "agent" && !plugin;
}

export function isSkipped(place: Pick<DefinitionPlace, "kind" | "plugin">, { root }: Frontmatter): boolean {
  return canBeSkipped(place) && (!hasIdentity(root) || hasFatalHooks(root));
}
