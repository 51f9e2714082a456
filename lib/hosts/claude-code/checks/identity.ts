// Whether an agent loads, and can be called, under its name.
import { posix } from "node:path";
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { valueRange } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { ruleShuttingOut } from "../discovery/mentions.js";
import { findNamesake } from "../discovery/references.js";
import type { Definition } from "../files.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { findCut } from "../frontmatter/fences.js";
import { agentId, findIdentityFaults } from "../identity.js";
import { findMisspelling } from "../key-mistakes.js";
import { suggestKey } from "../key-suggestions.js";
import { canBeSkipped, whySkipped } from "../loading.js";

const TYPES = ["badIdentity", "misspeltIdentity", "duplicateName", "deniedAgent"] as const;
const ADVICE = { name: "Give it a name such as `code-reviewer`.", description: "Say in text when to use it." };

function* checkRequiredKeys(agent: Definition): Faults<typeof TYPES> {
  const { root } = agent.frontmatter;
  for (const { key, entry, problem } of findIdentityFaults(root)) {
    // The key is written well enough, and the fault is in the block's syntax.
    if (entry ? isCorrupted(agent, entry) : findCut(agent)?.lostKeys.includes(key)) continue;
    const misspelt = findMisspelling(root, key, "agent");
    if (misspelt) {
      const data = { key, written: misspelt.key };
      yield { type: "misspeltIdentity", range: misspelt.keyRange, data, suggest: suggestKey(agent, misspelt, key) };
    } else {
      const range = entry ? valueRange(entry) : missingKeyRange(agent);
      yield { type: "badIdentity", range, data: { key, problem, advice: ADVICE[key] } };
    }
  }
}

export const checkIdentity = defineCheck(TYPES, function* (agent: Definition) {
  const { frontmatter } = agent;
  if (canBeSkipped(agent) && isReadable(frontmatter)) yield* checkRequiredKeys(agent);
  const id = agentId(agent, frontmatter.root);
  const other = findNamesake(agent);
  const rule = ruleShuttingOut(agent, id);
  if (!(other ?? rule) || whySkipped(agent, frontmatter)) return;

  const name = frontmatter.root.entries.get("name");
  const range = name ? valueRange(name) : missingKeyRange(agent);
  if (other) yield { type: "duplicateName", range, data: { id, other: posix.relative(agent.root, other) } };
  if (rule) yield { type: "deniedAgent", range, data: { rule } };
});
