// The hook events of Codex 0.177.4.
// Written by `npm run tables`. Do not edit it.
export default [
  "Interrupt",
  "PermissionRequest",
  "PostCompact",
  "PostModelRequest",
  "PostToolUse",
  "PreCompact",
  "PreModelRequest",
  "PreToolUse",
  "SessionEnd",
  "SessionStart",
  "Stop",
  "SubagentStart",
  "SubagentStop",
  "UserPromptSubmit",
];
