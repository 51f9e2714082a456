// Reads a rule. The first that holds decides when it applies: `alwaysApply`, `globs`, `description`.
import type { Value } from "../../../parsers/tree.js";
import { anything, isStray, openObject, type Shape } from "../../document/shape.js";
import { entriesOf, isNull, scalarOf, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import { SLIPS } from "../../model/globs.js";
import type { FrontmatterFile } from "../../model/host.js";
import { pageOf } from "../../model/instructions/imports.js";
import { instructionsOf } from "../../model/instructions/loading.js";
import type { Loader } from "../../model/instructions/nodes.js";
import { locateStray } from "../../model/instructions/strays.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { Node } from "../../model/nodes.js";
import type { Place } from "../../model/place.js";
import { readText } from "../../project/disk.js";
import { nameOf } from "../../project/paths.js";
import { OLD_RULES, RULE_KEY } from "./files.js";
import { isIgnoredIn } from "./ignore.js";

export const LOADER: Loader = {
  choices: () => [["AGENTS.md", "CLAUDE.md", "CLAUDE.local.md", OLD_RULES]],
  ownNames: [],
  excludes: (path, root) => nameOf(path) !== OLD_RULES && isIgnoredIn(root, path),
};

const STRAYS = { ".cursor/*.mdc": "Move it into `.cursor/rules`." };
const SET_ASIDE = /\/\.cursor\/(?:[_.]|[^/]*(?:skill|plugin|template|example|archive|backup|disabled|old))/iu;

/** A rule in another folder of `.cursor`. */
export function locateStrayRule(path: string): Place | undefined {
  if (!path.endsWith(".mdc") || SET_ASIDE.test(path) || !RULE_KEY.test(readText(path).content ?? "")) return undefined;
  return locateStray({ ...LOADER, strays: STRAYS }, path);
}

const SKIPS_RULE: Loss = { effect: "notLoaded", does: "skips this rule" };

const FLAG: Shape = {
  expected: "a bare `true` or `false`, in lower case",
  accepts: (value) => !/^(?:true|yes|on|1)$/iu.test(stringOf(value) ?? ""),
};
const RULE = openObject({ description: anything, globs: anything, alwaysApply: FLAG });

/** Other programs' keys for when a rule applies. */
const OTHER_SCOPES = ["paths", "applyTo", "trigger"];

export function isAlways({ frontmatter }: FrontmatterFile): boolean {
  return scalarOf(valueAt(frontmatter.root, "alwaysApply")) === true;
}

export function* readRule(file: FrontmatterFile): Generator<Node> {
  const { root } = file.frontmatter;
  yield { type: "Syntax", loss: SKIPS_RULE, isRequired: true, lastKeyWins: true };
  if (file.frontmatter.status === "valid") {
    yield instructionsOf(LOADER, pageOf(file.path, file.text, file.hasBom), isAlways(file) ? "start" : "later");
  }
  const keys = topKeys(file, root, RULE, {});
  yield { ...keys, faults: keys.faults.filter((fault) => !isStray(fault) || !OTHER_SCOPES.includes(fault.entry.key)) };
  if (isAlways(file)) return;
  const globs = valueAt(root, "globs");
  if (globs && !isNull(globs)) {
    if (!holdsYaml(file.text, globs)) yield { type: "Globs", value: globs, slips: [SLIPS.separator, SLIPS.spaces] };
    return;
  }
  for (const entry of entriesOf(root).filter(({ key }) => OTHER_SCOPES.includes(key))) {
    yield { type: "DeadKey", entry, where: "in a rule", advice: "Use `globs` or `alwaysApply`." };
  }
}

/** Whether a value has marks of YAML, which Cursor leaves in the patterns. */
export function holdsYaml(text: string, value: Value): boolean {
  return (
    value.type === "scalar" &&
    /^(?:\[(?!\[?[\w.]+\]+\/)(?:.*\])?|null|~|[|>][+-]?)$|["'] *, *["']/u.test(text.slice(...value.range))
  );
}
