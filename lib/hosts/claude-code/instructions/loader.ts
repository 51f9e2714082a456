// How Claude Code 2.1.358 loads `CLAUDE.md`.
import { splitWords } from "../../../document/text.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import type { DeadListing, Loader } from "../../../model/instructions/nodes.js";
import { matcherOf } from "../../../model/instructions/patterns.js";
import { relativeTo } from "../../../project/paths.js";
import { locateBlock } from "../frontmatter/format.js";
import { settingsFor } from "../settings.js";

const EXCLUDES = "claudeMdExcludes";
const OWN_NAMES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];

function excludes(path: string, root: string): boolean {
  // An absolute pattern differs by machine.
  return stringsOf(valueAt(settingsFor({ root }), EXCLUDES)).some(
    (glob) => glob.startsWith("**") && matcherOf(glob)?.(relativeTo(root, path)),
  );
}

export const CLAUDE_LOADER: Loader = {
  choices: () => [OWN_NAMES, ["AGENTS.md", ".claude/AGENTS.md"]],
  ownNames: [...OWN_NAMES, ".claude/AGENTS.md"],
  emptyHidesNothing: true,
  hidesBelow: true,
  readSettings: readExcludes,
  excludes,
  imports: {
    pattern: /(?<!\S)@([\w.~/-](?:\\ |[^\s\\#])*?)[.,:;!?)]*(?:#|$|\\(?! ))/u,
    parsesMarkdown: true,
    depth: 4,
    // It takes only the extensions that it knows. These were measured not to be among them.
    refusedExtensions: splitWords(`markdown mdc mdx jsonc json5 jsonl tsv csproj sln m zig nix prisma tf hcl mk sol gd
      feature template tmpl example rules mod pdf png svg ipynb`),
    startsAtTarget: true,
  },
  droppedBlock: locateBlock,
  strays: { ".github/CLAUDE.md": "Move it to the project's folder." },
};

function* readExcludes({ json }: JsonFile): Generator<DeadListing> {
  for (const value of itemsOf(valueAt(json.root, EXCLUDES))) {
    const glob = stringOf(value);
    if (!glob || /^(?:\*\*|[/\\~{!]|[a-z]:)/iu.test(glob)) continue;
    const reason = "it is compared with absolute paths";
    yield { type: "DeadListing", key: EXCLUDES, value, reason, meant: `**/${glob.replace(/^\.\//u, "")}` };
  }
}
