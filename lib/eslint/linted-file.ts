import type { TSESLint } from "@typescript-eslint/utils";
import type { Options } from "../../rules/rule.js";
import { ALL_BEHAVIOURS } from "../hosts/all-behaviours.js";
import type { OwnedType } from "../hosts/classify.js";
import { belongsTo, losesBytes } from "../hosts/fixable.js";
import { identify } from "../hosts/links.js";
import { openForChecks, type File } from "../hosts/open.js";
import { noteLint } from "../project/cache.js";
import { realPathOf } from "../project/disk.js";
import { CONFIG_FILES } from "../project/eslint-config.js";
import { isInside, nameOf, normalizePath, parentOf } from "../project/paths.js";
import { ANCHOR_CHECKS, type Anchor } from "./anchor.js";
import { ignoresFolder } from "./coverage/ignored.js";
import { coverageOf } from "./coverage/index.js";
import { isStandIn } from "./coverage/search-log.js";
import { ownFoldersIn, settingsIn } from "./settings.js";

export type LintedFile = File | Anchor;
export type Context = Readonly<TSESLint.RuleContext<string, Options[]>>;

const BOM = "\uFEFF";

/** ESLint lints one file at a time, and tells neither a processor nor a rule what the other knows about it. */
let current: { hasBom?: boolean; opened?: { context: Context; file?: LintedFile; isFixable?: boolean } } = {};

/** `@eslint/json` does not tell rules about a byte order mark, but a processor sees it. */
export function noteRawText(text: string | undefined): void {
  current = { hasBom: text?.startsWith(BOM) };
}

function open({
  sourceCode,
  filename,
  physicalFilename,
  cwd: rawCwd,
  settings: shared,
}: Context): LintedFile | undefined {
  const { text, hasBOM } = sourceCode;
  const cwd = normalizePath(rawCwd);
  const path = normalizePath(filename, cwd);
  const settings = settingsIn(shared);
  const ownFolders = ownFoldersIn(settings);
  noteLint(path, text);

  const place = identify(
    path,
    ownFolders,
    (link) => !isInside(path, link.root) && ignoresFolder(link.root, link.path, cwd),
  );
  const covers = ({ id }: OwnedType): boolean => settings.kinds?.[id] ?? false;
  const surroundings = { cwd, ownFolders, wantsSuggestions: true, behaviours: ALL_BEHAVIOURS };
  if (place) return openForChecks(place, hasBOM || current.hasBom ? BOM + text : text, surroundings, covers);

  const isAnchor = settings.isAnchor !== false && CONFIG_FILES.includes(nameOf(path));
  if (!isAnchor && (filename !== physicalFilename || !isStandIn(path, cwd))) return undefined;
  const root = isAnchor ? parentOf(path) : cwd;
  const coverage = coverageOf({ root, carrier: path, ownFolders }, settings.kinds);
  return { checks: ANCHOR_CHECKS, text, root, ownFolders, required: settings.required, coverage };
}

/** The file that a rule is running on, if it is one of ours. All rules on one file share the answer. */
export function lintedFile(context: Context): LintedFile | undefined {
  if (current.opened?.context.sourceCode !== context.sourceCode) current.opened = { context, file: open(context) };
  return current.opened.file;
}

/** Whether a rule of ours has run since the processor handed the file on. */
export function hasRun(): boolean {
  return current.opened !== undefined;
}

/** Whether the file that ESLint is linting is a link into a folder that it ignores. */
function linksToIgnored({ physicalFilename }: Context, cwd: string): boolean {
  const path = normalizePath(physicalFilename, cwd);
  const [top, real] = [realPathOf(cwd), realPathOf(path)];
  const target = isInside(real, top) ? cwd + real.slice(top.length) : path;
  return target !== path && ignoresFolder(parentOf(target), target, cwd);
}

/** Whether ESLint may write a fix to the file that our rules are running on. */
export function isFixable(): boolean {
  const { opened } = current;
  if (!opened?.file || "coverage" in opened.file) return false;
  const { path, text, cwd, root } = opened.file;
  const { guardsItsWrites } = settingsIn(opened.context.settings);
  opened.isFixable ??=
    !losesBytes(path, text) &&
    (guardsItsWrites ?? ([cwd, root].some((top) => belongsTo(top, path)) && !linksToIgnored(opened.context, cwd)));
  return opened.isFixable;
}
