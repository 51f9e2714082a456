// Whether an agent is found under its name, and whether the names of other agents lead anywhere.
import { posix } from "node:path";
import type { Value } from "../../../../parsers/tree.js";
import { wholeFileRange } from "../../../document/frontmatter-edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { describe, isBlank, itemsOf, stringOf, stringsOf, valueAt, valueRange } from "../../../document/values.js";
import { findSimilarName } from "../../../project/name-index.js";
import { defineCheck, type Fault } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { agentName, findWinner, stemOf, vsCodeAgentsOf } from "../loading.js";
import { judge, readersOf, targetsOf, toAll, whyNotFound } from "../readers.js";
import { canDelegate } from "../resolve.js";
import { CLI_AGENTS, REFUSED_NAME, VSCODE_AGENTS } from "../schema.js";

export const checkPlace = defineCheck(["neverRead", "ineffectiveScope"], (file: Definition) => {
  const targets = targetsOf(file);
  const reasons = new Map(targets.map((reader) => [reader, whyNotFound(file, reader)]));
  return judge(targets, ["neverRead", "ineffectiveScope"], {
    range: wholeFileRange(file),
    problem: `This file ${[...reasons.values()].filter(Boolean).join(" and ")}`,
    harm: Object.fromEntries(Array.from(reasons, ([reader, why]) => [reader, why !== undefined && "never loads it"])),
    advice: "Keep an agent as `.github/agents/<name>.agent.md`.",
  });
});

export const checkName = defineCheck(["nameTaken", "overriddenElsewhere"], (file: Definition) => {
  const { folder, path, root, frontmatter } = file;
  const name = agentName(folder, path, frontmatter);
  const entry = frontmatter.root.entries.get("name");
  const report = (problem: string, cli: string, advice: string): Fault<"nameTaken" | "overriddenElsewhere">[] =>
    judge(readersOf(file), ["nameTaken", "overriddenElsewhere"], {
      range: entry ? valueRange(entry) : wholeFileRange(file),
      problem,
      harm: { cli },
      advice,
    });
  if (name === REFUSED_NAME || CLI_AGENTS.includes(name)) {
    const harm = name === REFUSED_NAME ? "refuses this one" : "runs this one with the built-in's prompt";
    return report(`A built-in agent is named \`${name}\``, harm, "Rename it.");
  }
  const winner = findWinner(file);
  if (winner === undefined) return [];
  return report(`\`${posix.relative(root, winner)}\` has the same name`, "runs only that one", "Rename one.");
});

function checkReference(file: Definition, value: Value | undefined, harm: string): Fault<"unresolvedName">[] {
  const name = stringOf(value);
  if (!value || !name || VSCODE_AGENTS.includes(name)) return [];
  const folders = vsCodeAgentsOf(file);
  if (folders.some(({ byName }) => byName.has(name))) return [];
  const meant =
    folders
      .map(({ byName, nameByStem }) => nameByStem.get(stemOf(name)) ?? findSimilarName(name, byName, () => true))
      .find(Boolean) ?? nearMiss(name, VSCODE_AGENTS);
  return judge(readersOf(file), ["unresolvedName"], {
    range: value.range,
    problem: `No agent in this project is named \`${name}\``,
    harm: { vscode: `${harm}, unless the user has one` },
    advice: meant === undefined ? "Use an agent's `name`." : `Use \`${meant}\`.`,
    subject: name,
    suggest: suggestReplacing(file.text, value.range, meant),
  });
}

export const checkReferences = defineCheck(["unresolvedName"], function* (file: Definition) {
  const { root } = file.frontmatter;
  if (file.kind === "prompt") {
    yield* checkReference(file, valueAt(root, "agent") ?? valueAt(root, "mode"), "does not send this prompt");
    return;
  }
  for (const handoff of itemsOf(valueAt(root, "handoffs"))) {
    yield* checkReference(file, valueAt(handoff, "agent"), "cannot hand off to it");
  }
  for (const item of itemsOf(valueAt(root, "agents"))) {
    if (stringOf(item) !== "*") yield* checkReference(file, item, "cannot call it");
  }
});

/** `agents` limits which agents this one may call, in VS Code alone and only as a list. */
export const checkDelegation = defineCheck(["ineffectiveRestriction", "ineffectiveKey"], (file: Definition) => {
  const entry = file.frontmatter.root.entries.get("agents");
  if (!entry) return [];
  const { key, keyRange, value } = entry;
  const readers = readersOf(file);
  if (!canDelegate(file)) {
    if (stringsOf(value).length === 0) return [];
    return judge(readers, ["ineffectiveKey"], {
      range: keyRange,
      problem: "`tools` does not list `agent`",
      harm: toAll("lets this agent call none of its `agents`"),
      advice: "Add that tool, or remove this key.",
      subject: key,
    });
  }
  const isRead = readers.includes("vscode");
  if (isBlank(value) || stringsOf(value).includes("*") || (isRead && value.type === "list")) return [];
  return judge(readers, ["ineffectiveRestriction"], {
    range: isRead ? value.range : keyRange,
    problem: isRead ? `\`agents\` is ${describe(value)}` : "`agents` is only for VS Code",
    harm: toAll("lets this agent call any other"),
    advice: isRead ? "Write a list of names." : "To prevent that, list `tools` without `agent`.",
  });
});
