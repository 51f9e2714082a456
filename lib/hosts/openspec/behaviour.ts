import { restOfLine } from "../../document/edits.js";
import { shadowedEntries } from "../../document/values.js";
import { duplicateKeysCheck, siblingCheck } from "../shared/common-checks.js";
import type { Behaviour, FileBehaviour } from "../shared/behaviour.js";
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
import { globalHarnessPath, HARNESS_FILE, readHarness, type HarnessFile } from "./files.js";
import { HARNESS_STATUS } from "./status.js";

const harness: FileBehaviour<HarnessFile> = {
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

export default { files: { harness } } satisfies Behaviour;
