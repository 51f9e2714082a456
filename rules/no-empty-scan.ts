import { createRule } from "../lib/create-rule.js";
import { mentionOf, restOfLine } from "../lib/document/edits.js";
import { inspect } from "../lib/project/disk.js";
import { SCANNED_KINDS, type ScannedKind } from "../lib/project/places.js";

const EXAMPLES: Record<ScannedKind, string> = {
  agent: "agent (`.claude/agents/*.md`)",
  command: "command (`.claude/commands/*.md`)",
  skill: "skill (`.claude/skills/*/SKILL.md`)",
  harness: "harness config (`openspec/agent-harness.json`)",
  pharn: "PHARN config (`pharn.config.json`)",
};

const DEFAULTS: { kinds?: readonly ScannedKind[] } = {};

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require the files that this plugin is meant to check to exist",
      severity: "error",
      hosts: ["claude-code", "openspec", "pharn"],
      files: ["anchor"],
    },
    schema: [
      {
        type: "object",
        properties: {
          kinds: {
            type: "array",
            items: { type: "string", enum: [...SCANNED_KINDS] },
            description: "The kinds of file that must each exist. An empty list asks for one file of any kind.",
          },
        },
        additionalProperties: false,
      },
    ],
    defaultOptions: [DEFAULTS],
    messages: {
      missingKind:
        "There is no {{kind}} under this folder, or only one that is ignored, so its checks pass without having run. Restore it, or stop requiring it.",
      missingFolder:
        "`createConfig` is given the folder `{{folder}}`, which does not exist, so nothing in it is checked. Correct or remove it.",
      nothing:
        "There is no agent, command, skill, harness or PHARN config under this folder, or only one that is ignored, so the checks pass without having run.",
    },
  },
  create(context, { root, text, ownFolders, required, coverage }) {
    const [{ kinds = SCANNED_KINDS.filter((kind) => required?.[kind]) }] = context.options;
    const named = Object.values(ownFolders as Record<string, string[]>).flat();
    const missingFolders = named.filter((folder) => !inspect(`${root}/${folder}`).content?.isDirectory());
    for (const folder of missingFolders) {
      context.report({ range: mentionOf(text, folder), messageId: "missingFolder", data: { folder } });
    }
    if (missingFolders.length > 0) return;

    const range = restOfLine(text, 0);
    if (kinds.length === 0 && !coverage.includes(() => true)) context.report({ range, messageId: "nothing" });
    for (const kind of kinds.filter((wanted) => !coverage.includes((place) => place.kind === wanted))) {
      context.report({ range, messageId: "missingKind", data: { kind: EXAMPLES[kind] } });
    }
  },
});
