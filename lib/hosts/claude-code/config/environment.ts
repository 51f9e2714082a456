// Variables in the values of `env`, which Claude Code does not expand.
import { entriesOf, stringOf, valueAt } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import { defineOddity } from "../../../model/visitor.js";
import { holdsDotFiles } from "../../../project/dot-files.js";
import { VARIABLES_NOT_FOR_PROJECTS } from "./keys.js";

const MESSAGES = {
  cannotStart: {
    replacedPath:
      "Nothing in `env` is expanded, so this replaces `PATH`, and commands on the usual one are no longer found. Write the value out, or set it in your shell.",
  },
  inert: {
    unexpandedInEnv:
      "Nothing in `env` is expanded, so `{{key}}` gets the `$` and the name as they are written. Write the value out, or set it in your shell.",
  },
};

const REFERENCE = /\$\{[A-Za-z_]\w*(?::-[^}]*)?\}|(?:^|[\s:;=/])\$[A-Z_]{2}/u;
/** A shell expands these when it uses them. */
const HOLDS_SHELL_CODE = /^(?:PS\d|BASH_ENV|ENV)$|(?:COMMAND|CMD)$/u;

export const claudeEnvironment = defineOddity(["claude-code/settings"], MESSAGES, function* ({ json, root }: JsonFile) {
  for (const { key, keyRange, value } of entriesOf(valueAt(json.root, "env"))) {
    const text = stringOf(value) ?? "";
    const isUnread = VARIABLES_NOT_FOR_PROJECTS.includes(`env.${key}`) && !holdsDotFiles(root);
    if (!REFERENCE.test(text) || HOLDS_SHELL_CODE.test(key) || isUnread) continue;
    // The variable is set all the same, and the rest of the file works.
    if (key === "PATH" && /\$\{?PATH\b/u.test(text)) yield { id: "replacedPath", range: value.range, lost: keyRange };
    else yield { id: "unexpandedInEnv", range: value.range, data: { key } };
  }
});
