import { defineRule } from "./rule.js";

export const START_PATH = "Start the path with `{{start}}`.";

export default defineRule({
  description: "Disallow hook commands that work only in some folders or on some machines",
  severity: "warn",
  faults: {
    relativeScript:
      "A hook runs in the shell's current folder, so this script is not found once Claude has run `cd`. Start the path with `{{start}}`.",
    unquotedVariable:
      "`${{name}}` is not quoted, so this hook fails wherever that path has a space. Put it in double quotes.",
    otherCase:
      "The file has this name in another letter case, so the hook works on macOS and Windows, and fails on Linux. Spell the path as it is on disk.",
    backslashes:
      "This path has backslashes, so the hook fails on Linux and macOS. Use `/`, which works on Windows too.",
    windowsProgram:
      "This is a program for Windows, so the hook fails on Linux and macOS. Run a script that every system has a program for.",
    bashSyntax:
      "Hooks run in `/bin/sh`, so `[[ ]]` fails where that is dash, as on Debian and Ubuntu. Use `[ ]` or `case`.",
  },
  suggestions: { startPath: START_PATH },
});
