// To follow the caller's model is a choice only with a reason: a comment in the file, or a central approval.
import { removeLines } from "../lib/document/editor.js";
import { insertAt, mentionOf, startsLine, type Edit } from "../lib/document/edits.js";
import { removeComment } from "../lib/document/json-layout.js";
import { nearMiss } from "../lib/document/near-miss.js";
import type { File } from "../lib/model/host.js";
import { approvalsOf, readApprovals, stillApplies, type JustifiedOption } from "../lib/model/models/approvals.js";
import { inheritWordOf, type ModelChoice } from "../lib/model/models/nodes.js";
import { pinTo, suggestPins } from "../lib/model/models/pinning.js";
import { findLooseReason, reasonAmong, type Reason } from "../lib/model/models/reasons.js";
import type { Suggestion } from "../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { inspect } from "../lib/project/disk.js";
import { normalizePath } from "../lib/project/paths.js";
import { identify } from "../lib/run/links.js";
import { defineRule, names, PIN_OPTION } from "./rule.js";

const MESSAGES = {
  unchosen: {
    silentInherit:
      "`{{model}}` runs this agent on {{chooser}}. Pin a model, or say why in a `# inherit: <reason>` comment on the line above.",
    notApproved:
      "`{{model}}` runs this agent on {{chooser}}, and it is not in the `justified` list. Pin a model, or have it added.",
    rationaleGone:
      "This `inherit` was approved on the strength of text matching {{pattern}}, which the file no longer has. Restore it, or pin a model.",
  },
  inert: {
    staleReason: "This explains an `inherit` that is no longer there: the agent pins `{{model}}`. Remove the comment.",
    staleApproval: "The `justified` list approves `inherit` here, but the agent pins `{{model}}`. Remove the entry.",
    approvedFileMissing: "The `justified` list names `{{file}}`, which does not exist. Correct or remove the entry.",
    notAnAgent: "The `justified` list names `{{file}}`, which is not an agent. Correct or remove the entry.",
  },
};

type Found = Faults<typeof MESSAGES>;

function removeReason({ text }: File, { comments }: Reason): Edit[] {
  return comments.map(({ range }) =>
    startsLine(text, range[0]) ? removeLines(text, range) : removeComment(text, range),
  );
}

/** Offers to make a comment count as the reason, if its first words are all that keeps it from that. */
function suggestRewording(file: File, { keys, entry, reasons = [] }: ModelChoice): Suggestion[] {
  const comment = reasons.length === 0 ? findLooseReason(file, keys) : undefined;
  const between = comment && file.text.slice(comment.range[0], entry?.range[0]);
  if (!comment || !between || !startsLine(file.text, comment.range[0]) || /^\s*[^\s#]/mu.test(between)) return [];
  const start = comment.range[0] + "#".length;
  return [{ id: "reword", fix: insertAt(start, comment.text.startsWith(" ") ? " inherit:" : " inherit: ") }];
}

function* checkInherit(choice: ModelChoice, word: string, file: File): Found {
  const { entry, reasons = [], missingRange } = choice;
  const { pin }: { pin?: string } = file.team.options["no-silent-inherit"] ?? {};
  const approvals = approvalsOf(file);
  const range = entry?.value.range ?? reasons[0]?.range ?? missingRange;
  const data = {
    model: word,
    chooser: word.toLowerCase() === "inherit" ? "whatever its caller runs on" : "whatever a router picks",
  };
  const lapsed = approvals?.find((approval) => !stillApplies(approval, file.text));
  if (lapsed) yield { id: "rationaleGone", range, data: { pattern: String(lapsed.pattern) } };
  else if (approvals?.length === 0) {
    yield { id: "notApproved", range, data, suggest: suggestPins(file, choice), ...pinTo(pin, file, choice) };
  } else if (!approvals && reasonAmong(reasons) === undefined) {
    // A reason that did not count would be stale once the model is pinned, so it goes in the same edit.
    const removals = reasons.flatMap((reason) => removeReason(file, reason));
    const pins = suggestPins(file, choice).map((one) => ({ ...one, fix: one.fix && [one.fix, removals].flat() }));
    yield {
      id: "silentInherit",
      range,
      data,
      suggest: [...suggestRewording(file, choice), ...pins],
      ...pinTo(pin, file, choice),
    };
  }
}

function* checkPinned(
  { entry, missingRange, reasons = [], definition }: ModelChoice,
  model: string,
  file: File,
): Found {
  const approvals = approvalsOf(file);
  // An approval of a file with several agents may be for another of them.
  if (approvals?.length && !definition.extent) {
    yield { id: "staleApproval", range: entry?.value.range ?? missingRange, data: { model } };
  }
  for (const reason of approvals ? [] : reasons) {
    const suggest = [{ id: "removeComment", fix: removeReason(file, reason) } as const];
    yield { id: "staleReason", range: reason.range, data: { model }, suggest };
  }
}

const inheritance = defineVisitor({
  messages: MESSAGES,
  visit: {
    *ModelChoice(choice, file) {
      if (choice.definition.kind !== "agent") return;
      const word = inheritWordOf(choice);
      const pinned = choice.named ?? (choice.takesReason ? choice.given : undefined);
      if (word !== undefined) yield* checkInherit(choice, word, file);
      // An unknown name may be a gateway's, but `inhert` pins nothing.
      else if (pinned !== undefined && !nearMiss(pinned, ["inherit"])) yield* checkPinned(choice, pinned, file);
    },
    *Run({ root, text, ownFolders }, { team }) {
      const { justified = [] }: JustifiedOption = team.options["no-silent-inherit"] ?? {};
      for (const { file } of readApprovals(justified)) {
        const path = normalizePath(file, root);
        const stats = inspect(path).content;
        const holdsAgent = identify(path, ownFolders).some(({ kind, type }) => kind === "agent" || type.holdsAgents);
        if (!stats?.isFile() || !holdsAgent) {
          yield { id: stats ? "notAnAgent" : "approvedFileMissing", range: mentionOf(text, file), data: { file } };
        }
      }
    },
  },
});

export default defineRule({
  description: "Require a written reason for `model: inherit`",
  severity: "error",
  fixable: "code",
  options: {
    pin: PIN_OPTION,
    allow: names("Names that `pin` may be, though the host does not know them."),
    justified: {
      type: "array",
      items: {
        type: "object",
        properties: {
          file: { type: "string", minLength: 1, description: "The agent's path, relative to the ESLint config." },
          why: { type: "string", pattern: "\\S", description: "Why the exception was approved." },
          rationale: {
            anyOf: [{ type: "string", minLength: 1 }, { type: "object" }],
            description: "A regular expression that the file must match.",
          },
        },
        required: ["file", "why", "rationale"],
        additionalProperties: false,
      },
      description: "The approved exceptions. When given, comments do not count.",
    },
  },
  hasSuggestions: true,
  reports: [inheritance],
});
