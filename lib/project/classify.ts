import { remember } from "./cache.js";
import { classifyInFolders, classifyInPlugins } from "./classify-definition.js";
import { nameOf, parentOf } from "./paths.js";
import type { Folders, HarnessPlace, Place } from "./places.js";

export const STANDARD_FOLDERS = {
  agents: [".claude/agents"],
  commands: [".claude/commands"],
  skills: [".claude/skills"],
  openspec: ["openspec"],
} as const satisfies Folders;

export const GLOBAL_HARNESS_FILE = "agent-harness.json";
export const PHARN_CONFIG_FILE = "pharn.config.json";

// Only `.md` loads. The others are looked at so that a definition saved under one of them is reported.
const MARKDOWN = /\.(?:md|mdx|markdown|txt)$/iu;
const MANIFEST = /\/\.claude-plugin\/(?:plugin|marketplace)\.json$/u;

/** An archived change lies one level deeper, and so is not matched: it never runs again. */
function classifyHarness(path: string, { openspec = [] }: Folders): HarnessPlace | undefined {
  const parent = parentOf(path);
  const isGlobal = nameOf(path) === GLOBAL_HARNESS_FILE;
  const isChange =
    nameOf(path) === "harness.json" && nameOf(parentOf(parent)) === "changes" && nameOf(parent) !== "archive";
  const folder = isGlobal ? parent : parentOf(parentOf(parent));
  if (!(isGlobal || isChange) || !openspec.some((name) => folder.endsWith(`/${name}`))) return undefined;
  return { kind: "harness", path, folder, change: isGlobal ? undefined : nameOf(parent) };
}

const classifyMarkdown = remember((path): Place | undefined => {
  const inProject = classifyInFolders(path, STANDARD_FOLDERS);
  return inProject && inProject.kind !== "misplaced" ? inProject : (classifyInPlugins(path) ?? inProject);
});

/** Which kind of file a normalized path is, if any. */
export function classify(path: string, ownFolders: Folders = {}): Place | undefined {
  if (MARKDOWN.test(path)) return classifyMarkdown(path) ?? classifyInFolders(path, ownFolders);
  if (!path.endsWith(".json")) return undefined;
  if (nameOf(path) === PHARN_CONFIG_FILE) return { kind: "pharn", path, root: parentOf(path) };
  if (MANIFEST.test(path)) return { kind: "manifest", path };
  return classifyHarness(path, STANDARD_FOLDERS) ?? classifyHarness(path, ownFolders);
}
