import type { TSESLint } from "@typescript-eslint/utils";
import { frontmatter, type Frontmatter } from "../parsers/frontmatter/index.js";
import { json, type JsonDocument } from "../parsers/json/index.js";
import { coverageOf } from "./eslint/coverage/index.js";
import { isStandIn } from "./eslint/coverage/search-log.js";
import { forgetDisk, noteLint } from "./project/cache.js";
import type { Coverage } from "./project/coverage.js";
import { CONFIG_FILES } from "./project/eslint-config.js";
import { belongsTo, losesBytes } from "./project/fixable.js";
import { identify } from "./project/links.js";
import { nameOf, normalizePath, parentOf } from "./project/paths.js";
import {
  projectOf,
  type DefinitionPlace,
  type Folders,
  type HarnessPlace,
  type ManifestPlace,
  type MisplacedPlace,
  type PharnPlace,
} from "./project/places.js";
import { ownFoldersIn, settingsIn, type Settings } from "./settings.js";

interface Surroundings {
  /** Less any byte order mark. */
  readonly text: string;
  readonly cwd: string;
  readonly ownFolders: Folders;
}

interface WithFrontmatter extends Surroundings {
  readonly frontmatter: Frontmatter;
}

interface WithJson extends Surroundings {
  readonly json: JsonDocument;
  readonly hasBom: boolean;
}

export type Definition = DefinitionPlace & WithFrontmatter;
export type HarnessFile = HarnessPlace & WithJson;
export type PharnFile = PharnPlace & WithJson;

/** The ESLint config. Every run lints it, so it carries the findings about files that do not exist. */
export interface Anchor extends Surroundings {
  readonly kind: "anchor";
  readonly path: string;
  readonly root: string;
  readonly required: Settings["required"];
  readonly coverage: Coverage;
}

export interface FilesByKind {
  agent: Definition;
  command: Definition;
  skill: Definition;
  misplaced: MisplacedPlace & WithFrontmatter;
  harness: HarnessFile;
  pharn: PharnFile;
  manifest: ManifestPlace & Surroundings;
  anchor: Anchor;
}

export type FileKind = keyof FilesByKind;
export type LintedFile = FilesByKind[FileKind];

type Context = Readonly<TSESLint.RuleContext<string, readonly unknown[]>>;

let rawText: string | undefined;
const knownConfigs = new WeakSet<object>();

/** `@eslint/json` does not tell rules about a byte order mark, but a processor sees it. */
export function noteRawText(text: string | undefined): void {
  rawText = text;
}

function open({
  sourceCode,
  filename,
  physicalFilename,
  cwd,
  settings: sharedSettings,
}: Context): LintedFile | undefined {
  const path = normalizePath(filename, cwd);
  const settings = settingsIn(sharedSettings);
  const { text, parserServices } = sourceCode;
  const surroundings = { text, cwd: normalizePath(cwd), ownFolders: ownFoldersIn(settings) };
  // A new config may mean a new ESLint instance, which starts from the disk as it is.
  if (!knownConfigs.has(sharedSettings)) forgetDisk();
  knownConfigs.add(sharedSettings);
  noteLint(path, text);

  const place = identify(path, surroundings.ownFolders);
  if (!place) {
    const isAnchor = settings.isAnchor !== false && CONFIG_FILES.includes(nameOf(path));
    if (!isAnchor && (filename !== physicalFilename || !isStandIn(path, surroundings.cwd))) return undefined;
    const root = isAnchor ? parentOf(path) : surroundings.cwd;
    const coverage = coverageOf({ root, carrier: path, ownFolders: surroundings.ownFolders }, settings.kinds);
    return { kind: "anchor", path, root, required: settings.required, coverage, ...surroundings };
  }

  // Under another plugin's language our parser has not run, and the text is parsed here instead.
  switch (place.kind) {
    case "manifest":
      return { ...place, ...surroundings };
    case "harness":
    case "pharn": {
      const document = json.documentIn(parserServices) ?? json.read(path, text);
      return {
        json: document,
        hasBom: sourceCode.hasBOM || rawText?.startsWith("\uFEFF") === true,
        ...surroundings,
        ...place,
      };
    }
    default: {
      const document = frontmatter.documentIn(parserServices) ?? frontmatter.read(path, text);
      // An object that starts with a spread gets a hidden class of its own, which slows every rule that reads it.
      return { frontmatter: document, ...surroundings, ...place };
    }
  }
}

let last: { context: Context; file: LintedFile | undefined; isFixable?: boolean } | undefined;

/** The file that a rule is running on, if it is one of ours. All rules on one file share the answer. */
export function lintedFile(context: Context): LintedFile | undefined {
  if (last?.context.sourceCode !== context.sourceCode) last = { context, file: open(context) };
  return last.file;
}

/** Whether ESLint may write a fix to the file that our rules last ran on, which must have this text. */
export function isFixable(text: string): boolean {
  const file = last?.file;
  if (!last || file?.text !== text || file.kind === "anchor") return false;
  const { guardsItsWrites } = settingsIn(last.context.settings);
  last.isFixable ??=
    !losesBytes(file.path, text) &&
    (guardsItsWrites ?? [file.cwd, projectOf(file)].some((root) => belongsTo(root, file.path)));
  return last.isFixable;
}
