import type { TSESLint } from "@typescript-eslint/utils";
import { frontmatter, type Frontmatter } from "../parsers/frontmatter/index.js";
import { json, type JsonDocument } from "../parsers/json/index.js";
import { currentFileHasBom } from "./processors/pass-through.js";
import { noteLint } from "./project/cache.js";
import { classify } from "./project/classify.js";
import { CONFIG_FILES } from "./project/eslint-config.js";
import { nameOf, normalizePath, parentOf } from "./project/paths.js";
import type {
  DefinitionPlace,
  Folders,
  HarnessPlace,
  ManifestPlace,
  MisplacedPlace,
  PharnPlace,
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

function open({ sourceCode, filename, cwd, settings: sharedSettings }: Context): LintedFile | undefined {
  const path = normalizePath(filename, cwd);
  const settings = settingsIn(sharedSettings);
  const { text, parserServices } = sourceCode;
  const surroundings = { text, cwd: normalizePath(cwd), ownFolders: ownFoldersIn(settings) };
  const isAnchor = settings.isAnchor !== false && CONFIG_FILES.includes(nameOf(path));
  noteLint(path, sharedSettings);
  if (isAnchor) return { kind: "anchor", path, root: parentOf(path), required: settings.required, ...surroundings };

  // Under another plugin's language our parser has not run, and the text is parsed here instead.
  const place = classify(path, surroundings.ownFolders);
  if (!place) return undefined;
  switch (place.kind) {
    case "manifest":
      return { ...place, ...surroundings };
    case "harness":
    case "pharn": {
      const document = json.documentIn(parserServices) ?? json.read(path, text);
      return { json: document, hasBom: sourceCode.hasBOM || currentFileHasBom(), ...surroundings, ...place };
    }
    default: {
      const document = frontmatter.documentIn(parserServices) ?? frontmatter.read(path, text);
      // An object that starts with a spread gets a hidden class of its own, which slows every rule that reads it.
      return { frontmatter: document, ...surroundings, ...place };
    }
  }
}

let last: { sourceCode: object; file: LintedFile | undefined } | undefined;

/** The file that a rule is running on, if it is one of ours. All rules on one file share the answer. */
export function lintedFile(context: Context): LintedFile | undefined {
  const { sourceCode } = context;
  if (last?.sourceCode !== sourceCode) last = { sourceCode, file: open(context) };
  return last.file;
}
