import type { Host } from "../shared/host.js";

export const skills: Host<"skills"> = {
  id: "skills",
  name: "",
  files: {  },
  mainKind: "skill",
  extensions: ["md"],
  locate: () => undefined,
  folders: {  },
  probes: [],
};
