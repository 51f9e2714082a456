// What the rules share about the file that ESLint is linting. It is judged once for them all.
import type { TSESLint } from "@typescript-eslint/utils";
import { findingsIn, findingsOnRun, type Finding } from "../../rules/findings.js";
import { groupBy } from "../document/groups.js";
import { teamOf, type Team } from "../model/team.js";
import { noteLint } from "../project/cache.js";
import { realPathOf, spellUnder } from "../project/disk.js";
import { CONFIG_FILES } from "../project/eslint-config.js";
import { isInside, nameOf, normalizePath, parentOf } from "../project/paths.js";
import { isCoveredBy, type Located } from "../run/classify.js";
import type { Run } from "../run/coverage.js";
import { belongsTo, losesBytes } from "../run/fixable.js";
import { identify } from "../run/links.js";
import { openFile } from "../run/open.js";
import { ignoresFolder } from "./coverage/ignored.js";
import { coverageOf } from "./coverage/index.js";
import { standsInFor } from "./coverage/stand-in.js";
import { coversKinds, fromSet, ownFoldersIn, settingsIn } from "./settings.js";

export type Context = Readonly<TSESLint.RuleContext<string, object[]>>;

/** A file of ours has places, and the ESLint config has the run. A stand-in for it may have both. */
export interface LintedFile {
  /** That of the first rule. */
  readonly context: Context;
  readonly cwd: string;
  readonly places: readonly Located[];
  readonly run?: Run;
  /** By a rule's name. Complete once ESLint has created every rule. */
  readonly options: Record<string, object>;
  judged?: Judged;
  isFixable?: boolean;
}

interface Judged {
  readonly team: Team;
  readonly findingsByRule: ReadonlyMap<string, readonly Finding[]>;
}

const BOM = "\uFEFF";

/** ESLint tells neither a processor nor a rule what the other knows about the file being linted. */
let current: { hasBom?: boolean; file?: LintedFile } = {};

/** `@eslint/json` does not tell rules about a byte order mark, but a processor sees it. */
export function noteRawText(text: string | undefined): void {
  current = { hasBom: text?.startsWith(BOM) };
}

/** ESLint takes a second byte order mark off a rule's text too, though it counts that mark when it applies a fix. */
export function hiddenStartOf({ sourceCode }: Context): string {
  return (sourceCode.parserServices as { hasSecondBom?: boolean } | undefined)?.hasSecondBom ? BOM : "";
}

function rawTextOf(context: Context): string {
  const { hasBOM, text } = context.sourceCode;
  return (hasBOM || current.hasBom ? BOM : "") + hiddenStartOf(context) + text;
}

function runCarriedBy(context: Context, path: string, cwd: string): Run | undefined {
  // A code block within a file carries nothing.
  if (context.filename !== context.physicalFilename) return undefined;
  const settings = settingsIn(context.settings);
  const isConfig = settings.isAnchor !== false && CONFIG_FILES.includes(nameOf(path));
  const root = isConfig ? parentOf(path) : standsInFor(path, cwd);
  if (root === undefined) return undefined;
  const ownFolders = ownFoldersIn(settings);
  const coverage = coverageOf({ root, carrier: path, ownFolders }, coversKinds(fromSet(settings.kinds)));
  const { text } = context.sourceCode;
  return { type: "Run", text, root, ownFolders, required: fromSet(settings.required), coverage };
}

function identifyFile(context: Context): LintedFile {
  const cwd = normalizePath(context.cwd);
  const path = normalizePath(context.filename, cwd);
  noteLint(path, context.sourceCode.text);
  const isLeftOut = (link: Located): boolean => !isInside(path, link.root) && ignoresFolder(link.root, link.path, cwd);
  const places = identify(path, ownFoldersIn(settingsIn(context.settings)), isLeftOut);
  return { context, cwd, places, run: runCarriedBy(context, path, cwd), options: {} };
}

/** Takes a rule's options for the file that it is created on. Absent for a file that is nothing to us. */
export function enrolRule(name: string, context: Context): LintedFile | undefined {
  // A caller of `Linter` may lint one `SourceCode` again, with other options.
  if (current.file?.context.sourceCode !== context.sourceCode || current.file.judged) {
    current.file = identifyFile(context);
  }
  const { file } = current;
  const [options] = context.options;
  if (options) file.options[name] = options;
  return file.places.length > 0 || file.run ? file : undefined;
}

function judgeFile({ context, cwd, places, options }: LintedFile): Judged {
  const team = teamOf(options);
  if (places.length === 0) return { team, findingsByRule: new Map() };
  const settings = settingsIn(context.settings);
  const inPresets = coversKinds(fromSet(settings.kinds));
  // Where no preset has put the rules on this file, the team has.
  const covers = isCoveredBy(inPresets, places) ? inPresets : (): boolean => true;
  const surroundings = { cwd, ownFolders: ownFoldersIn(settings), team, presetHosts: fromSet(settings.hosts), covers };
  const findings = findingsIn(openFile(places, rawTextOf(context), surroundings), true);
  return { team, findingsByRule: groupBy(findings, ({ rule }) => rule) };
}

/** What a rule finds in the file, and about the run if the file carries that. */
export function findingsOf(name: string, file: LintedFile): Record<"inFile" | "onRun", readonly Finding[]> {
  const { team, findingsByRule } = (file.judged ??= judgeFile(file));
  return { inFile: findingsByRule.get(name) ?? [], onRun: file.run ? findingsOnRun(name, file.run, team) : [] };
}

/** Whether a rule of ours has run since the processor handed the file on. */
export function hasRun(): boolean {
  return current.file !== undefined;
}

/** Whether the file that ESLint is linting is a link into a folder that it ignores. */
function linksToIgnored({ physicalFilename }: Context, cwd: string): boolean {
  const path = normalizePath(physicalFilename, cwd);
  const target = spellUnder(cwd, realPathOf(path)) ?? path;
  return target !== path && ignoresFolder(parentOf(target), target, cwd);
}

function mayBeWritten({ context, cwd, places: [place] }: LintedFile): boolean {
  if (!place || losesBytes(place.path, context.sourceCode.text)) return false;
  if (settingsIn(context.settings).guardsItsWrites) return true;
  return [cwd, place.root].some((top) => belongsTo(top, place.path)) && !linksToIgnored(context, cwd);
}

/** Whether ESLint may write a fix to the file that our rules are running on. */
export function isFixable(): boolean {
  const { file } = current;
  return file !== undefined && (file.isFixable ??= mayBeWritten(file));
}
