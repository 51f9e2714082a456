// To follow the caller's model is a choice only with a reason: a comment in the file, or a central approval.
import type { Range } from "../../../parsers/tree.js";
import { insertAt, startsLine, type Edit } from "../../document/edits.js";
import { removeLines } from "../../document/frontmatter-edits.js";
import { isSameFile } from "../../project/disk.js";
import { configFoldersAbove } from "../../project/eslint-config.js";
import { normalizePath } from "../../project/paths.js";
import { defineCheck, type Check, type Data, type Faults, type Suggestion } from "./check.js";
import type { Place, Source } from "./host.js";
import { findLooseReason, findReasons, reasonForInherit, type Commented, type Reason } from "./inherit-reason.js";
import { readApprovals, stillApplies, type Approval, type JustifiedOption } from "./justifications.js";

const TYPES = ["silentInherit", "staleReason", "notApproved", "rationaleGone", "staleApproval"] as const;

type File = Place & Source & Commented;

/** What an agent's `model` value does: it pins a model, or it is a word such as `inherit` that leaves the choice open. */
export type Choice = { readonly range: Range } & (
  | { readonly pinned: string }
  | { readonly pinned?: undefined; readonly word: string; readonly suggestPins: () => Suggestion[] }
);

function describeWord({ word }: { word: string }): Data {
  return { model: word, chooser: word === "inherit" ? "whatever its caller runs on" : "whatever a router picks" };
}

function removeReason({ text }: File, { comments }: Reason): Edit[] {
  return comments.map((comment) => removeLines(text, comment.range));
}

/** Offers to make a comment count as the reason, if its first words are all that keeps it from that. */
function suggestRewording(agent: File): Suggestion[] {
  const comment = findReasons(agent).length === 0 ? findLooseReason(agent) : undefined;
  const { root } = "toml" in agent ? agent.toml : agent.frontmatter;
  const between = comment && agent.text.slice(comment.range[0], root.entries.get("model")?.range[0]);
  if (!comment || !between || !startsLine(agent.text, comment.range[0]) || /^\s*[^\s#]/mu.test(between)) return [];
  const start = comment.range[0] + "#".length;
  return [{ type: "reword", fix: insertAt(start, comment.text.startsWith(" ") ? " inherit:" : " inherit: ") }];
}

function* checkComments(agent: File, choice: Choice): Faults<typeof TYPES> {
  if (choice.pinned !== undefined) {
    for (const reason of findReasons(agent)) {
      const suggest = [{ type: "removeReason", fix: removeReason(agent, reason) }];
      yield { type: "staleReason", range: reason.range, data: { model: choice.pinned }, suggest };
    }
  } else if (reasonForInherit(agent) === undefined) {
    // A reason that did not count would be stale once the model is pinned, so it goes in the same edit.
    const removals = findReasons(agent).flatMap((reason) => removeReason(agent, reason));
    const suggest = choice.suggestPins().map((pin) => ({ ...pin, fix: pin.fix && [pin.fix, removals].flat() }));
    const data = describeWord(choice);
    yield { type: "silentInherit", range: choice.range, data, suggest: [...suggestRewording(agent), ...suggest] };
  }
}

function* checkApprovals(agent: File, choice: Choice, approvals: readonly Approval[]): Faults<typeof TYPES> {
  const folders = configFoldersAbove(agent.path, agent.cwd);
  const own = approvals.filter(({ file }) =>
    folders.some((folder) => isSameFile(normalizePath(file, folder), agent.path)),
  );
  const lapsed = own.find((approval) => !stillApplies(approval, agent.text));
  const { range } = choice;
  if (choice.pinned !== undefined) {
    if (own.length > 0) yield { type: "staleApproval", range, data: { model: choice.pinned } };
  } else if (own.length === 0) {
    yield { type: "notApproved", range, data: describeWord(choice), suggest: choice.suggestPins() };
  } else if (lapsed) yield { type: "rationaleGone", range, data: { pattern: String(lapsed.pattern) } };
}

/** `choiceOf` gives nothing for an agent that neither pins a model nor ends up following its caller by its own word. */
export function inheritanceCheck<Agent extends File>(choiceOf: (agent: Agent) => Choice | undefined): Check<Agent> {
  return defineCheck(TYPES, (agent: Agent, { justified }: JustifiedOption) => {
    const approvals = justified && readApprovals(justified);
    const choice = choiceOf(agent);
    if (!choice) return [];
    return approvals ? checkApprovals(agent, choice, approvals) : checkComments(agent, choice);
  });
}
