// Two programs read these files, each in its own way.
import { stringOf, valueAt } from "../../document/values.js";
import type { Reader } from "../../model/host.js";
import type { Misplaced } from "../../model/nodes.js";
import { derive } from "../../project/cache.js";
import { nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { isReadme, MAIN_INSTRUCTIONS, type CopilotFile } from "./files.js";
import { isInAddedFolder, isSwitchedOff, LOCATIONS } from "./locations.js";

/** The cloud agent cannot be measured, and is taken to read as the CLI does. */
export const CLI: Reader = { name: "Copilot CLI" };
export const VSCODE: Reader = { name: "VS Code" };
export const BOTH_READERS: readonly Reader[] = [CLI, VSCODE];

const INSTRUCTIONS_DEPTH = 5;

/** In a block that is not valid YAML, its line still says whom the file is for. */
function targetOf({ text, frontmatter }: CopilotFile): string | undefined {
  if (frontmatter.status !== "unreadable") return stringOf(valueAt(frontmatter.root, "target"));
  return /^target:[ \t]+["']?([\w-]+)/mu.exec(text.slice(...frontmatter.block))?.[1];
}

/** The programs that a file is meant for. */
export function targetsOf(file: CopilotFile): readonly Reader[] {
  const target = file.kind === "agent" ? targetOf(file) : undefined;
  // VS Code never skips an agent, so in another host's file it has nothing to say.
  if (file.role === "guest") return target === "vscode" ? [] : [CLI];
  if (file.kind === "prompt" || file.isAdded || target === "vscode") return [VSCODE];
  return target === "github-copilot" ? [CLI] : BOTH_READERS;
}

function whyAgentIsMissed(file: CopilotFile, reader: Reader): string | undefined {
  if (reader === CLI) {
    return nameOf(file.path).startsWith(".") ? "passes over a file that starts with a dot" : undefined;
  }
  if (isReadme(file.path)) return "passes over a README";
  if (LOCATIONS.prompt.ending.test(file.path)) return "takes a `.prompt.md` here for neither an agent nor a prompt";
  if (parentOf(file.path) === file.folder) return undefined;
  if (!isInAddedFolder(file, "agent")) return "looks in no subfolder for agents";
  return LOCATIONS.agent.ending.test(file.path) ? undefined : "needs the ending `.agent.md` in an added folder";
}

/** Why a reader does not come upon a file. */
export function findMiss(file: CopilotFile, reader: Reader): Misplaced | undefined {
  const { kind, path, folder } = file;
  const miss = (because: string | undefined, advice: string): Misplaced | undefined =>
    because === undefined ? undefined : { type: "Misplaced", because, advice };
  if (reader === VSCODE && isSwitchedOff(file, kind)) {
    const because = `has this folder set to \`false\` in \`${LOCATIONS[kind].setting}\``;
    return miss(because, "Change that in `.vscode/settings.json`, or delete the file.");
  }
  if (kind === "agent") {
    return miss(whyAgentIsMissed(file, reader), "Keep an agent as `.github/agents/<name>.agent.md`.");
  }
  if (reader === CLI && nameOf(path) === MAIN_INSTRUCTIONS) {
    return miss("reads only instructions that end in `.instructions.md`", "Rename it.");
  }
  const depth = relativeTo(folder, path).split("/").length - 1;
  if (reader === CLI || kind !== "instructions" || depth <= INSTRUCTIONS_DEPTH) return undefined;
  return miss(`looks for instructions only ${String(INSTRUCTIONS_DEPTH)} folders deep`, "Move it up.");
}

/** The targets that find a file. One that none finds is judged as if it were moved. */
export const findersOf = derive((file: CopilotFile): readonly Reader[] => {
  const finders = targetsOf(file).filter((reader) => !findMiss(file, reader));
  return finders.length > 0 ? finders : targetsOf(file);
});

export function isReadBy(file: CopilotFile, reader: Reader): boolean {
  return findersOf(file).includes(reader);
}

/** Whether what a file says matters to the reader that has it. */
export function isFound(file: CopilotFile): boolean {
  return isReadBy(file, file.reader);
}

/** VS Code finds no frontmatter behind a byte order mark. This holds where no other reader does. */
export function isHiddenByBom(file: CopilotFile): boolean {
  return file.hasBom && file.frontmatter.block !== undefined && !isReadBy(file, CLI);
}
