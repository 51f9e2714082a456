import { defineHost } from "../shared/host.js";
import { FOLDERS, HARNESS_FILE, locate } from "./files.js";

export const openspec = defineHost({
  id: "openspec",
  name: "The harness",
  files: {
    harness: { format: HARNESS_FILE, counts: { noun: "harness file", example: "openspec/agent-harness.json" } },
  },
  mainKind: "harness",
  load: () => import("./behaviour.js"),
  extensions: ["json"],
  locate,
  folders: FOLDERS,
  probes: ["agent-harness.json", "harness.json", "*/harness.json"],
});
