// Reads a rule. The first that holds decides when it applies: `alwaysApply`, `globs`, `description`.
import { all, anything, openObject } from "../../document/shape.js";
import { entriesOf, isBlank, valueAt } from "../../document/values.js";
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
import { holdsYaml, isOn, readFlag } from "./lines.js";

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

const RULE = openObject(all("description globs alwaysApply", anything));

/** Other programs' keys for when a rule applies. */
const OTHER_SCOPES = ["paths", "applyTo", "trigger"];

export function* readRule(file: FrontmatterFile): Generator<Node> {
  const { root, status } = file.frontmatter;
  const isAlways = isOn(file, "alwaysApply");
  yield { type: "Syntax", loss: SKIPS_RULE, isRequired: true, lastKeyWins: true };
  if (status !== "valid") return;
  yield instructionsOf(LOADER, pageOf(file.path, file.text, file.hasBom), isAlways ? "start" : "later");
  yield* [topKeys(file, root, RULE, {}), ...readFlag(file, "alwaysApply")];
  if (isAlways) return;
  const globs = valueAt(root, "globs");
  if (!globs || isBlank(globs)) {
    for (const entry of entriesOf(root).filter(({ key }) => OTHER_SCOPES.includes(key))) {
      yield { type: "DeadKey", entry, where: "in a rule", advice: "Use `globs` or `alwaysApply`." };
    }
  } else if (!holdsYaml(globs)) yield { type: "Globs", value: globs, slips: [SLIPS.separator, SLIPS.spaces] };
}
