// An agent's block, name and prompt.
import { posix } from "node:path";
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { listNames } from "../../../document/text.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import { findLostText, LOST_TEXT } from "../../shared/lost-text.js";
import { findSyntaxFaults, SYNTAX_FAULTS } from "../../shared/strict-frontmatter.js";
import { FRONTMATTER, SETTINGS, type Definition } from "../files.js";
import { areAgentsOff, findNamesake, findUnknownPlaceholders, hasPrompt, isRemote } from "../resolve.js";
import { BUILT_IN_AGENTS, PLACEHOLDERS } from "../schema.js";
import { SKIPPED } from "./keys.js";

export const checkSyntax = defineCheck(SYNTAX_FAULTS, (file: Definition) =>
  findSyntaxFaults(FRONTMATTER, file, SKIPPED),
);

export const checkDescription = defineCheck(LOST_TEXT, (file: Definition) => {
  const description = file.frontmatter.root.entries.get("description");
  return description ? findLostText(file, description, "prose") : [];
});

export const checkIdentity = defineCheck(["nameTaken", "overriddenElsewhere"], function* (file: Definition) {
  const value = valueAt(file.frontmatter.root, "name");
  const name = stringOf(value);
  if (!value || name === undefined) return;
  const { range } = value;
  const other = findNamesake(file, name);
  if (BUILT_IN_AGENTS.includes(name)) {
    const data = {
      problem: `Gemini CLI has its own agent \`${name}\``,
      outcome: "this one never runs",
      advice: "Rename it.",
    };
    yield { type: "nameTaken", range, data };
  } else if (other) {
    const problem = `\`${posix.relative(file.root, other)}\` is also named \`${name}\``;
    const data = { problem, outcome: "only the one that a user approved last runs", advice: "Rename one." };
    yield { type: "nameTaken", range, data };
  }
  if (areAgentsOff(file)) {
    const problem = `\`${SETTINGS}\` sets \`experimental.enableAgents\` to false`;
    yield {
      type: "overriddenElsewhere",
      range,
      data: { problem, outcome: "no agent loads", advice: "Remove that setting, or this agent." },
    };
  }
});

export const checkPrompt = defineCheck(["emptyPrompt", "unknownPlaceholder"], function* (file: Definition) {
  if (!isReadable(file.frontmatter) || isRemote(file.frontmatter)) return;
  if (!hasPrompt(file)) yield { type: "emptyPrompt", range: missingKeyRange(file) };
  for (const [word, range] of findUnknownPlaceholders(file)) {
    const accepted = listNames(PLACEHOLDERS.map((known) => `\${${known}}`));
    yield { type: "unknownPlaceholder", range, data: { placeholder: `\${${word}}`, plain: `$${word}`, accepted } };
  }
});
