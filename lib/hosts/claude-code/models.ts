import { identifyAnthropic, parseModel, TIERS } from "../../model/models/anthropic.js";
import type { Catalogue } from "../../model/models/catalogue.js";
import { isVetoed, type Settings } from "./settings.js";

/** Anthropic's models, less those that a project's settings rule out. */
export function modelsUnder(settings: Settings): Catalogue {
  return {
    examples: TIERS,
    usual: "sonnet",
    advice: "Use an alias such as `sonnet`, or a `claude-…` id.",
    identify: identifyAnthropic,
    whyRuledOut: (name) =>
      isVetoed(parseModel(name), settings) ? `\`availableModels\` rules out \`${name}\`` : undefined,
  };
}
