import { createRule, type Context } from "../lib/create-rule.js";
import { mentionOf, type Edit } from "../lib/document/edits.js";
import { removeLines } from "../lib/document/frontmatter-edits.js";
import { findReasons, reasonForInherit, type Reason } from "../lib/hosts/claude-code/inherit-reason.js";
import { PIN_MESSAGE, suggestModels } from "../lib/hosts/claude-code/model-suggestions.js";
import { readModel, type Model } from "../lib/hosts/claude-code/models.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import {
  JUSTIFICATION_SCHEMA,
  readApprovals,
  stillApplies,
  type Approval,
  type Justification,
} from "../lib/justifications.js";
import type { Anchor, Definition } from "../lib/linted-file.js";
import { nearMiss } from "../lib/near-miss.js";
import { inspect, isSameFile } from "../lib/project/disk.js";
import { configFoldersAbove } from "../lib/project/eslint-config.js";
import { identify } from "../lib/project/links.js";
import { normalizePath } from "../lib/project/paths.js";
import type { Suggestion } from "../lib/report.js";

const messages = {
  silent:
    "`inherit` runs this agent on whatever its caller runs on. Pin a model, or say why in a `# inherit: <reason>` comment on the line above.",
  staleReason: "This explains an `inherit` that is no longer there: the agent pins `{{model}}`. Remove the comment.",
  notApproved:
    "`inherit` runs this agent on whatever its caller runs on, and it is not in the `justified` list. Pin a model, or have it added.",
  rationaleGone:
    "This `inherit` was approved on the strength of text matching {{pattern}}, which the file no longer has. Restore it, or pin a model.",
  staleApproval: "The `justified` list approves `inherit` here, but the agent pins `{{model}}`. Remove the entry.",
  missingFile: "The `justified` list names `{{file}}`, which does not exist. Correct or remove the entry.",
  notAnAgent: "The `justified` list names `{{file}}`, which is not an agent. Correct or remove the entry.",
  removeReason: "Remove the comment.",
  pin: PIN_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

/** An unknown name may be a gateway's, but `inhert` pins nothing. */
function isPinned(model: Model): model is Extract<Model, { name: string }> {
  return "name" in model && (model.type !== "unknown" || nearMiss(model.name, ["inherit"]) === undefined);
}

function removeReason({ text }: Definition, { comments }: Reason): Edit[] {
  return comments.map((comment) => removeLines(text, comment.range));
}

/** A reason that did not count would be stale once the model is pinned, so it goes in the same edit. */
function suggestPinning(agent: Definition): Suggestion<"pin">[] {
  const removals = findReasons(agent).flatMap((reason) => removeReason(agent, reason));
  return suggestModels(agent).map((pin) => ({ ...pin, fix: pin.fix && [pin.fix, removals].flat() }));
}

function checkComments(context: RuleContext, agent: Definition): void {
  const value = soundEntry(agent, "model")?.value;
  const model = readModel(value);
  if (value && model.type === "inherit" && reasonForInherit(agent) === undefined) {
    context.report({ range: value.range, messageId: "silent", suggest: suggestPinning(agent) });
  }
  if (!isPinned(model)) return;
  for (const reason of findReasons(agent)) {
    context.report({
      range: reason.range,
      messageId: "staleReason",
      data: { model: model.name },
      suggest: [{ messageId: "removeReason", fix: removeReason(agent, reason) }],
    });
  }
}

function checkApprovals(context: RuleContext, agent: Definition, approvals: readonly Approval[]): void {
  const value = soundEntry(agent, "model")?.value;
  if (!value) return;
  const model = readModel(value);
  const folders = configFoldersAbove(agent.path, agent.cwd);
  const own = approvals.filter(({ file }) =>
    folders.some((folder) => isSameFile(normalizePath(file, folder), agent.path)),
  );
  const lapsed = own.find((approval) => !stillApplies(approval, agent.text));
  const { range } = value;
  if (model.type === "inherit") {
    if (own.length === 0) context.report({ range, messageId: "notApproved", suggest: suggestModels(agent) });
    else if (lapsed) context.report({ range, messageId: "rationaleGone", data: { pattern: String(lapsed.pattern) } });
  } else if (isPinned(model) && own.length > 0) {
    context.report({ range, messageId: "staleApproval", data: { model: model.name } });
  }
}

function checkApprovedFiles(
  context: RuleContext,
  { root, text, ownFolders }: Anchor,
  approvals: readonly Approval[],
): void {
  for (const { file } of approvals) {
    const path = normalizePath(file, root);
    const range = mentionOf(text, file);
    const stats = inspect(path).content;
    if (!stats) context.report({ range, messageId: "missingFile", data: { file } });
    else if (!stats.isFile() || identify(path, ownFolders)?.kind !== "agent") {
      context.report({ range, messageId: "notAnAgent", data: { file } });
    }
  }
}

const DEFAULTS: { justified?: readonly Justification[] } = {};

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require a written reason for `model: inherit`",
      severity: "error",
      hosts: ["claude-code"],
      files: ["agent", "anchor"],
    },
    hasSuggestions: true,
    schema: [
      {
        type: "object",
        properties: {
          justified: {
            type: "array",
            items: JUSTIFICATION_SCHEMA,
            description: "The approved exceptions. When given, comments do not count.",
          },
        },
        additionalProperties: false,
      },
    ],
    defaultOptions: [DEFAULTS],
    messages,
  },
  create(context, file) {
    const [{ justified }] = context.options;
    if (file.kind === "anchor") checkApprovedFiles(context, file, readApprovals(justified ?? []));
    else if (justified) checkApprovals(context, file, readApprovals(justified));
    else checkComments(context, file);
  },
});
