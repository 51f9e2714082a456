// One fault in one file keeps the whole of OpenCode from starting.
import { posix } from "node:path";
import type { JsonFile } from "../../../model/host.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { isSurelyConfig } from "../config-signs.js";
import { findFatalFile, findMissingFiles, findNextPermissions } from "../fatal.js";
import { AGENT_FILES, type OpenCodeFile } from "../files.js";

const MESSAGES = {
  hostFails: {
    nextPermissions: "`permissions` belongs to the next major version, so OpenCode does not start. Use `permission`.",
    missingFile: "`{{target}}` does not exist, so OpenCode does not start. Give its path from this file's folder.",
  },
  cannotStart: { otherFileRefused: "OpenCode refuses {{path}} and does not start." },
};

function* checkConfig(file: JsonFile): Faults<typeof MESSAGES> {
  const { path, json } = file;
  if (!json.root || !isSurelyConfig(file)) return;
  for (const { keyRange } of findNextPermissions(path, json.root)) yield { id: "nextPermissions", range: keyRange };
  for (const { target, range } of findMissingFiles(path, json.root)) {
    yield { id: "missingFile", range, data: { target } };
  }
}

export const opencodeConfig = defineOddity(
  [...AGENT_FILES, "opencode/command"],
  MESSAGES,
  function* (file: OpenCodeFile): Faults<typeof MESSAGES> {
    if ("json" in file) yield* checkConfig(file);
    const fatal = findFatalFile(file.root);
    if (fatal === undefined || fatal === file.path) return;
    yield { id: "otherFileRefused", range: [0, 0], data: { path: posix.relative(file.root, fatal) }, isEcho: true };
  },
);
