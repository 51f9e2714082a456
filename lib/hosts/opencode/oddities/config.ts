// What keeps OpenCode from starting, beyond a value of the wrong shape.
import { entriesOf, entryAt, stringOf } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import { defineOddity } from "../../../model/visitor.js";
import { exists } from "../../../project/disk.js";
import { normalizePath } from "../../../project/paths.js";
import { isSurelyConfig } from "../config-signs.js";
import { isCommand, layersIn } from "../layers.js";

/** A path from the user's home or the top of the disk, or one that a variable completes, differs between machines. */
const FILE_IN_PROJECT = /\{file:(?![~/]|[A-Za-z]:[\\/])([^{}]+)\}/gu;

const MESSAGES = {
  hostFails: {
    nextPermissions: "`permissions` belongs to the next major version, so OpenCode does not start. Use `permission`.",
    missingFile: "`{{target}}` does not exist, so OpenCode does not start. Give its path from this file's folder.",
  },
};

export const opencodeConfig = defineOddity(["opencode/settings"], MESSAGES, function* (file: JsonFile) {
  if (!isSurelyConfig(file)) return;
  const layers = layersIn(file);
  for (const holder of [file.json.root, ...layers.flatMap((layer) => (isCommand(layer) ? [] : layer.written))]) {
    const range = entryAt(holder, "permissions")?.keyRange;
    if (range) yield { id: "nextPermissions", range };
  }
  // Outside an agent or a command, such a file holds a key, which each person adds.
  for (const { value } of layers.flatMap(({ written }) => entriesOf(written))) {
    for (const [, target = ""] of stringOf(value)?.matchAll(FILE_IN_PROJECT) ?? []) {
      const path = normalizePath(target, file.folder);
      if (!exists(path)) yield { id: "missingFile", range: value.range, data: { target } };
    }
  }
});
