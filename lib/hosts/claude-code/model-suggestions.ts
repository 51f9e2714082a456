import { setKey, type FrontmatterText } from "../../document/frontmatter-edits.js";
import type { Suggestion } from "../../report.js";
import { TIERS } from "./models.js";

/** For a rule's `meta.messages`, beside any use of `suggestModels`. */
export const PIN_MESSAGE = "Use `model: {{model}}`.";

/** Offers the likeliest model first, then every tier. Which one is right is not ours to say. */
export function suggestModels(file: FrontmatterText, likeliest?: string): Suggestion<"pin">[] {
  const models = new Set(likeliest === undefined ? TIERS : [likeliest, ...TIERS]);
  return Array.from(models, (model) => ({ messageId: "pin", data: { model }, fix: setKey(file, "model", model) }));
}
