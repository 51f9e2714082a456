import { createRule } from "../lib/create-rule.js";
import { restOfLine } from "../lib/document/edits.js";
import { relativeTo } from "../lib/project/paths.js";
import { SCANNED_KINDS, type ScannedKind } from "../lib/project/places.js";
import { scan } from "../lib/project/scan.js";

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
        "There is no {{kind}} under this folder, so its checks pass without having run. Restore it, or stop requiring it.",
      behindLink:
        "ESLint does not enter linked folders, so it never checks `{{path}}`. Give the real folder to `createConfig`, or run `agent-config`.",
      nothing:
        "There is no agent, command, skill, harness or PHARN config under this folder, so the checks pass without having run.",
    },
  },
  create(context, { root, text, ownFolders, required }) {
    const [{ kinds = SCANNED_KINDS.filter((kind) => required?.[kind]) }] = context.options;
    const missing = new Set<ScannedKind>(kinds);
    const linked = new Map<ScannedKind, string>();
    for (const { place, problem, isBehindLink } of scan(root, ownFolders)) {
      if (problem !== undefined || place.kind === "misplaced" || place.kind === "manifest") continue;
      if (isBehindLink) {
        if (!linked.has(place.kind)) linked.set(place.kind, relativeTo(root, place.path));
        continue;
      }
      missing.delete(place.kind);
      if (missing.size === 0) return;
    }

    const range = restOfLine(text, 0);
    for (const kind of kinds.length > 0 ? missing : [undefined]) {
      const [path] = kind ? [linked.get(kind)] : linked.values();
      if (path !== undefined) context.report({ range, messageId: "behindLink", data: { path } });
      else if (kind) context.report({ range, messageId: "missingKind", data: { kind: EXAMPLES[kind] } });
      else context.report({ range, messageId: "nothing" });
    }
  },
});
