// The hook events of Gemini CLI 0.72.0.
// Written by `npm run tables`. Do not edit it.
export default [
  "AfterAgent",
  "AfterModel",
  "AfterTool",
  "BeforeAgent",
  "BeforeModel",
  "BeforeTool",
  "BeforeToolSelection",
  "Notification",
  "PreCompress",
  "SessionEnd",
  "SessionStart",
];
