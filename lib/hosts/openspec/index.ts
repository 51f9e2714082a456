import { restOfLine } from "../../document/edits.js";
import { shadowedEntries } from "../../document/values.js";
import { duplicateKeysCheck, siblingCheck } from "../shared/common-checks.js";
import type { FileType, Host } from "../shared/host.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { checkChat, checkMergedChat } from "./checks/chat.js";
import { checkChangeOnly, checkConfig } from "./checks/config.js";
import { checkDiscarded } from "./checks/discarded-ceilings.js";
import { checkEditing, checkEntries } from "./checks/entries.js";
import { checkIgnoredKeys, checkStageKeys } from "./checks/keys.js";
import { checkDispatch, checkRetiredStages } from "./checks/legacy.js";
import { checkMerged } from "./checks/merged.js";
import { checkModelPolicy } from "./checks/model.js";
import { checkEnforcement } from "./checks/unenforceable-ceilings.js";
import { checkUnread } from "./checks/unread-settings.js";
import { FOLDERS, globalHarnessPath, HARNESS_FILE, locate, readHarness, type HarnessFile } from "./files.js";
import { HARNESS_STATUS } from "./status.js";

const harness: FileType<HarnessFile> = {
  format: HARNESS_FILE,
  counts: { noun: "harness file", example: "openspec/agent-harness.json" },
  checks: [
    jsonSyntaxCheck(HARNESS_FILE),
    duplicateKeysCheck(({ json }: HarnessFile) => (json.root ? shadowedEntries(json.root) : [])),
    siblingCheck(
      (file: HarnessFile) => (file.change === undefined ? undefined : globalHarnessPath(file)),
      readHarness,
      ({ text }) => restOfLine(text, 0),
    ),
    checkConfig,
    checkChangeOnly,
    checkStageKeys,
    checkEntries,
    checkChat,
    checkMerged,
    checkIgnoredKeys,
    checkUnread,
    checkEditing,
    checkMergedChat,
    checkDiscarded,
    checkEnforcement,
    checkDispatch,
    checkRetiredStages,
    checkModelPolicy,
  ],
  status: HARNESS_STATUS,
};

export const openspec: Host<"openspec"> = {
  id: "openspec",
  name: "The harness",
  files: { harness },
  mainKind: "harness",
  extensions: ["json"],
  locate,
  folders: FOLDERS,
  probes: ["agent-harness.json", "harness.json", "*/harness.json"],
};
