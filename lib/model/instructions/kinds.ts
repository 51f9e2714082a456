// What a host adds to its own definition to have its instruction files checked.
import { MARKDOWN } from "../../../parsers/markdown/index.js";
import type { MarkdownText } from "../../document/files.js";
import { realPathOf } from "../../project/disk.js";
import { relativeTo } from "../../project/paths.js";
import type { FileKind, Host, Source } from "../host.js";
import type { Place } from "../place.js";
import { loadedAt, readInstructions } from "./loading.js";
import type { Loader } from "./nodes.js";
import { RULES_FOLDER, siteOf } from "./sites.js";
import { locateStray } from "./strays.js";

export const INSTRUCTION_FILE = "instructionFile";

/** A host may load a rule of Claude Code's as plain instructions. */
function locateRule({ listed }: Loader, path: string): Place | undefined {
  const root = path.slice(0, Math.max(0, path.lastIndexOf(RULES_FOLDER)));
  return root && listed?.(root).includes(path)
    ? { kind: INSTRUCTION_FILE, path, folder: root, root, role: "guest" }
    : undefined;
}

function locateInstructions(loader: Loader, path: string): Place | undefined {
  if (!/\.md$/iu.test(path)) return undefined;
  const site = siteOf(path);
  if (!site) {
    const stray = locateStray(loader, path);
    // A name in another letter case is no stray to a host that ignores the case.
    if (stray?.isMiscased && loader.ignoresCase) return { ...stray, kind: INSTRUCTION_FILE, folder: stray.root };
    return stray ?? locateRule(loader, path);
  }
  const name = relativeTo(site.folder, path);
  const place = { kind: INSTRUCTION_FILE, path, ...site };
  if (loader.ownNames.includes(name)) return place;
  const isRead = loader.choices(site.root).flat().includes(name) || loadedAt(loader, site).has(realPathOf(path));
  return isRead ? { ...place, role: "usual" } : undefined;
}

/** A host with its instruction files. */
export function withInstructions<const Id extends string>(loader: Loader, host: Host<Id>): Host<Id> {
  const { reader = host, ownNames } = loader;
  const markdown = { format: MARKDOWN, readersOf: () => [reader] };
  const files: Record<string, FileKind> = {
    ...host.files,
    [INSTRUCTION_FILE]: {
      ...markdown,
      counts: { noun: "instruction file", example: ownNames[0] ?? "AGENTS.md" },
      read: (file: Place & Source & MarkdownText) => [readInstructions(loader, file)],
    },
    strayInstructions: { ...markdown, read: () => [] },
  };
  const { settings } = files;
  if (settings) {
    files.settings = { ...settings, read: (file) => [...settings.read(file), ...(loader.readSettings?.(file) ?? [])] };
  }
  return {
    ...host,
    files,
    loader,
    locate: (path, ownFolders) => host.locate(path, ownFolders) ?? locateInstructions(loader, path),
  };
}
