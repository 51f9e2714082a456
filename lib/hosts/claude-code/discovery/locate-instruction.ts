// Rules and output styles.
import { findFolder } from "../../../model/folders.js";
import { isInside, parentOf } from "../../../project/paths.js";
import { INSTRUCTION_FOLDERS, type InstructionPlace, type MistakenPlace } from "../files.js";
import { pluginsAround } from "./plugins.js";

type Result = InstructionPlace | MistakenPlace | undefined;

function ifMarkdown(place: InstructionPlace): Result {
  return place.path.endsWith(".md") ? place : { ...place, kind: "misplaced", mistake: "instructionExtension" };
}

export function locateInstruction(path: string): Result {
  const found = findFolder(path, INSTRUCTION_FOLDERS, {});
  if (found) return ifMarkdown({ kind: found.option, path, root: found.root, folder: found.folder });
  for (const plugin of pluginsAround(path)) {
    const { root } = plugin;
    const listed = [...plugin.outputStyles].find((styles) => isInside(path, styles));
    if (listed !== undefined) {
      return ifMarkdown({ kind: "outputStyle", path, root, folder: listed === path ? parentOf(path) : listed, plugin });
    }
    const folder = `${root}/rules`;
    if (isInside(path, folder) && path.endsWith(".md")) {
      return { kind: "misplaced", mistake: "pluginRule", path, root, folder, plugin };
    }
  }
  return undefined;
}
