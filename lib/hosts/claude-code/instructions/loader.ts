// How Claude Code 2.1.358 loads `CLAUDE.md`.
import { posix } from "node:path";
import { splitWords } from "../../../document/text.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import type { DeadListing, Loader } from "../../../model/instructions/nodes.js";
import { matcherOf } from "../../../model/instructions/patterns.js";
import { locateBlock } from "../frontmatter/format.js";
import { settingsFor } from "../settings.js";

const EXCLUDES = "claudeMdExcludes";
const OWN_NAMES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];

function excludes(path: string, root: string): boolean {
  // An absolute pattern differs by machine.
  return stringsOf(valueAt(settingsFor({ root }), EXCLUDES)).some(
    (glob) => glob.startsWith("**") && matcherOf(glob)?.(posix.relative(root, path)),
  );
}

/** It drops frontmatter and comments, and passes over a file that has nothing else. */
function isBlank(text: string): boolean {
  return text.replace(/^---\s[^]*?---|<!--[^]*?(?:-->|$)/gu, "").trim() === "";
}

export const CLAUDE_LOADER: Loader = {
  choices: () => [OWN_NAMES, ["AGENTS.md", ".claude/AGENTS.md"]],
  ownNames: [...OWN_NAMES, ".claude/AGENTS.md"],
  isBlank,
  hidesBelow: true,
  readSettings: readExcludes,
  excludes,
  imports: {
    pattern: /(?<!\S)@([\w.~/-](?:\\ |[^\s\\#])*?)[.,:;!?)\]}]*(?:#|$|\\(?! ))/u,
    depth: 4,
    extensions: splitWords(`adoc asciidoc astro bash bat c cc cfg cjs clj cljc cljs cmake cmd conf config cpp cs css csv
      cts cxx dart diff edn ejs elm env erb erl ex exs f f90 f95 fish for go gql gradle graphql h hbs hpp hrl hs htm html
      hxx ini jade java js json jsx kt kts latex less lhs lock log lua make makefile md mjs ml mli mts org patch php pl
      pm properties proto ps1 pug py pyi pyw r rake rb rs rst sass sbt scala scss sh sql svelte swift tex text toml ts
      tsx txt vue xml yaml yml zsh`),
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
