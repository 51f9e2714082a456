// Why an agent does not load, or cannot start.
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import { whyHooksAreFatal } from "./hooks.js";
import { findIdentityFaults } from "./identity.js";
import type { Model } from "./models.js";
import type { GrantedTools } from "./tools.js";

export function whyNoKeys({ frontmatter }: FrontmatterText): string | undefined {
  if (frontmatter.status === "unreadable") return `its frontmatter cannot be read (${frontmatter.fault.reason})`;
  if (frontmatter.status === "unterminated") return "its frontmatter is never closed";
  return frontmatter.status === "absent" ? "it has no frontmatter" : undefined;
}

export function whySkipped(file: FrontmatterText): string | undefined {
  const { root } = file.frontmatter;
  const [identity] = findIdentityFaults(root);
  return whyNoKeys(file) ?? (identity && `its \`${identity.key}\` ${identity.problem}`) ?? whyHooksAreFatal(root);
}

export function whyModelFails(model: Model): string | undefined {
  if (model.type === "unknown") return "the Anthropic API has no such model";
  return "facts" in model && model.facts.retired && !model.facts.isSwapped ? "its model is retired" : undefined;
}

export function whyNoStart(model: Model, tools: GrantedTools | undefined): string | undefined {
  return tools ? whyModelFails(model) : "none of its tools resolves";
}
