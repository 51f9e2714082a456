import { mentionOf, restOfLine } from "../lib/document/edits.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { inspect } from "../lib/project/disk.js";
import { COUNTED_KINDS, FILE_TYPES, type OwnedType } from "../lib/run/classify.js";
import { defineRule } from "./rule.js";

const missingFiles = defineVisitor({
  messages: {
    unchecked: {
      missingKind:
        "There is no {{kind}} under this folder, or every one is ignored, so none was checked. Restore the files, or change the preset or `kinds` option that asks for them.",
      missingFolder:
        "The config names the folder `{{folder}}`, which does not exist, so nothing in it is checked. Correct or remove it.",
      nothingFound:
        "There is no agent, skill or other agent configuration under this folder, or all of it is ignored, so nothing was checked. Add or restore the files, or turn this rule off.",
    },
  },
  visit: {
    *Run({ root, text, ownFolders, required, coverage }, { team }) {
      const { kinds }: { kinds?: readonly string[] } = team.options["no-empty-scan"] ?? {};
      const named = Object.values(ownFolders).flatMap((folders = []) => folders);
      const missing = named.filter((folder) => !inspect(`${root}/${folder}`).content?.isDirectory());
      for (const folder of missing) yield { id: "missingFolder", range: mentionOf(text, folder), data: { folder } };
      if (missing.length > 0) return;

      const range = restOfLine(text, 0);
      // A preset asks for a file of its own host. The option asks for one of any host.
      const wanted = kinds ?? required;
      if (wanted.length === 0 && !coverage.includes(() => true)) yield { id: "nothingFound", range };
      for (const name of wanted) {
        const isNamed = ({ id, kind }: OwnedType): boolean => name === id || name === kind;
        const { counts, host, kind } = FILE_TYPES.find(isNamed) ?? {};
        const isWanted = (type: OwnedType): boolean =>
          isNamed(type) || (kind === "agent" && type.host === host && type.holdsAgents === true);
        if (counts && !coverage.includes(({ type }) => isWanted(type))) {
          yield { id: "missingKind", range, data: { kind: `${counts.noun} (\`${counts.example}\`)` } };
        }
      }
    },
  },
});

export default defineRule({
  description: "Require the files that this plugin is meant to check to exist",
  severity: "error",
  options: {
    kinds: {
      type: "array",
      items: { type: "string", enum: [...COUNTED_KINDS.keys()] },
      description: "The kinds of file that must each exist. An empty list asks for one file of any kind.",
    },
  },
  reports: [missingFiles],
});
