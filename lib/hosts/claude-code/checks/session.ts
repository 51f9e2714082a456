// An agent's settings that give way to the session in which it runs.
import { stringOf, valueAt } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import { defineCheck } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { acceptedEntry } from "../running.js";
import { isSessionAgent, settingsFor } from "../settings.js";
import { isMainAgent } from "../tools.js";

const LOST_AS_MAIN_SESSION = new Map([
  ["skills", "no skill is preloaded"],
  ["isolation", "it works in the main checkout"],
  ["maxTurns", "its turns are not limited"],
]);

export const checkMainSession = defineCheck(["overridden"], function* (file: Definition) {
  if (file.kind !== "agent" || !isSessionAgent(file.frontmatter.root, settingsFor(file))) return;
  for (const [key, loss] of LOST_AS_MAIN_SESSION) {
    const entry = acceptedEntry(file, key);
    if (!entry || (key === "skills" && wordsOf(file.text, entry.value).length === 0)) continue;
    const outcome = `it runs this agent as the main session, where ${loss}`;
    yield { type: "overridden", range: entry.keyRange, data: { key, setting: "agent", outcome } };
  }
});

export const checkPermissionMode = defineCheck(["bypassInSubagent", "overridden"], function* (file: Definition) {
  const entry = file.kind === "agent" && !file.plugin ? acceptedEntry(file, "permissionMode") : undefined;
  if (!entry || isMainAgent(file)) return;
  const mode = stringOf(entry.value);
  // Of the other modes that win, a project cannot set `auto` or `bypassPermissions`, and a session soon leaves `plan`.
  const callerMode = stringOf(valueAt(settingsFor(file), "permissions", "defaultMode"));
  if (mode === "bypassPermissions") yield { type: "bypassInSubagent", range: entry.value.range };
  else if (callerMode === "acceptEdits" && mode !== callerMode) {
    const outcome = "this agent runs in its caller's `acceptEdits`, and edits files without asking";
    const data = { key: entry.key, setting: "permissions.defaultMode", outcome };
    yield { type: "overridden", range: entry.keyRange, data };
  }
});
