import type { TSESLint } from "@typescript-eslint/utils";
import type { Options } from "../../rules/rule.js";
import { ALL_BEHAVIOURS } from "../hosts/all-behaviours.js";
import type { Located, OwnedType } from "../hosts/classify.js";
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
import { standsInFor } from "./coverage/stand-in.js";
import { ownFoldersIn, settingsIn } from "./settings.js";

/** A file of ours that stands in for the ESLint config is both, and most files are neither. */
export interface LintedFile {
  readonly file?: File;
  readonly anchor?: Anchor;
}

export type Context = Readonly<TSESLint.RuleContext<string, Options[]>>;

const BOM = "\uFEFF";

/** ESLint tells neither a processor nor a rule what the other knows about the file being linted. */
let current: { hasBom?: boolean; opened?: LintedFile & { context: Context; isFixable?: boolean } } = {};

/** `@eslint/json` does not tell rules about a byte order mark, but a processor sees it. */
export function noteRawText(text: string | undefined): void {
  current = { hasBom: text?.startsWith(BOM) };
}

/** ESLint takes a second byte order mark off a rule's text too, though it counts that mark when it applies a fix. */
export function hiddenStartOf({ sourceCode }: Context): string {
  return (sourceCode.parserServices as { hasSecondBom?: boolean } | undefined)?.hasSecondBom ? BOM : "";
}

function openFile(context: Context, path: string, cwd: string): File | undefined {
  const { sourceCode, settings: shared } = context;
  const settings = settingsIn(shared);
  const ownFolders = ownFoldersIn(settings);
  const isLeftOut = (link: Located): boolean => !isInside(path, link.root) && ignoresFolder(link.root, link.path, cwd);
  const place = identify(path, ownFolders, isLeftOut);
  if (!place) return undefined;
  const text = (sourceCode.hasBOM || current.hasBom ? BOM : "") + hiddenStartOf(context) + sourceCode.text;
  const covers = ({ id }: OwnedType): boolean => settings.kinds?.[id] ?? false;
  return openForChecks(place, text, { cwd, ownFolders, wantsSuggestions: true, behaviours: ALL_BEHAVIOURS }, covers);
}

function openAnchor(context: Context, path: string, cwd: string): Anchor | undefined {
  // A code block within a file carries nothing.
  if (context.filename !== context.physicalFilename) return undefined;
  const settings = settingsIn(context.settings);
  const isConfig = settings.isAnchor !== false && CONFIG_FILES.includes(nameOf(path));
  const root = isConfig ? parentOf(path) : standsInFor(path, cwd);
  if (root === undefined) return undefined;
  const ownFolders = ownFoldersIn(settings);
  const coverage = coverageOf({ root, carrier: path, ownFolders }, settings.kinds);
  return {
    checks: ANCHOR_CHECKS,
    text: context.sourceCode.text,
    root,
    ownFolders,
    required: settings.required,
    coverage,
  };
}

/** What the file that a rule is running on is to us. All rules on one file share the answer. */
export function lintedFile(context: Context): LintedFile {
  if (current.opened?.context.sourceCode === context.sourceCode) return current.opened;
  const cwd = normalizePath(context.cwd);
  const path = normalizePath(context.filename, cwd);
  noteLint(path, context.sourceCode.text);
  current.opened = { context, file: openFile(context, path, cwd), anchor: openAnchor(context, path, cwd) };
  return current.opened;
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
  if (!opened?.file) return false;
  const { path, text, cwd, root } = opened.file;
  const { guardsItsWrites } = settingsIn(opened.context.settings);
  opened.isFixable ??=
    !losesBytes(path, text) &&
    (guardsItsWrites ?? ([cwd, root].some((top) => belongsTo(top, path)) && !linksToIgnored(opened.context, cwd)));
  return opened.isFixable;
}
