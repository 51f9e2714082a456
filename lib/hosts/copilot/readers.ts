// Two programs read these files, each in its own way. A fault is an error when all of a file's readers suffer it.
import type { Range } from "../../../parsers/tree.js";
import { stringOf, valueAt } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import { nameOf, parentOf } from "../../project/paths.js";
import type { Fault } from "../shared/check.js";
import { isInAddedFolder, isReadme, type Definition } from "./files.js";

/** The cloud agent cannot be measured, and is taken to read as the CLI does. */
export type Reader = "cli" | "vscode";

/** What each reader that suffers does, such as "skips this agent". */
export type Harm = Readonly<Partial<Record<Reader, string | false>>>;

export const READERS: readonly Reader[] = ["cli", "vscode"];
export const SKIPS = "skips this agent";

const NAMES = { cli: "the Copilot CLI", vscode: "VS Code" };

/** In a block that is not valid YAML, its line still says whom the file is for. */
function targetOf({ text, frontmatter }: Definition): string | undefined {
  if (frontmatter.status !== "unreadable") return stringOf(valueAt(frontmatter.root, "target"));
  return /^target:[ \t]+["']?([\w-]+)/mu.exec(text.slice(...frontmatter.block))?.[1];
}

export function targetsOf(file: Definition): readonly Reader[] {
  if (file.kind === "prompt") return ["vscode"];
  const target = file.kind === "agent" ? targetOf(file) : undefined;
  if (target === "vscode") return ["vscode"];
  return target === "github-copilot" ? ["cli"] : READERS;
}

/** Why a reader does not come upon an agent. */
export function whyNotFound(file: Definition, reader: Reader): string | undefined {
  if (file.kind !== "agent") return undefined;
  if (reader === "cli") return nameOf(file.path).startsWith(".") ? "starts with a dot" : undefined;
  if (isReadme(file.path)) return "is a README";
  return parentOf(file.path) === file.folder || isInAddedFolder(file) ? undefined : "lies in a subfolder";
}

/** The targets that find a file. One that none finds is judged as if it were moved. */
export const readersOf = derive((file: Definition): readonly Reader[] => {
  const finders = targetsOf(file).filter((reader) => whyNotFound(file, reader) === undefined);
  return finders.length > 0 ? finders : targetsOf(file);
});

export function toAll(harm: string): Harm {
  return { cli: harm, vscode: harm };
}

/** A clause that names each reader that suffers. Empty if none does. */
export function describeHarm(readers: readonly Reader[], harm: Harm): string {
  if (readers.length > 1 && harm.cli && harm.cli === harm.vscode) return `GitHub Copilot ${harm.cli}`;
  return readers.flatMap((reader) => (harm[reader] ? `${NAMES[reader]} ${harm[reader]}` : [])).join(" and ");
}

export interface Finding extends Pick<Fault, "fix" | "suggest" | "subject"> {
  readonly range: Range;
  readonly problem: string;
  readonly harm: Harm;
  readonly advice: string;
}

/** The fault, if any reader suffers. Given one type, it has that severity whoever does. */
export function judge<const Type extends string>(
  readers: readonly Reader[],
  [ifAllSuffer, ifSomeSuffer = ifAllSuffer]: readonly [Type, Type?],
  { problem, harm, advice, ...rest }: Finding,
): Fault<Type>[] {
  const outcome = describeHarm(readers, harm);
  const type = readers.every((reader) => harm[reader]) ? ifAllSuffer : ifSomeSuffer;
  return outcome ? [{ type, data: { problem, outcome, advice }, ...rest }] : [];
}
