import { nameOf, parentOf } from "../../project/paths.js";
import { defineHost } from "../shared/host.js";
import { COMMANDS, CONFIG_FILE, CONFIG_NAME } from "./files.js";

export const pharn = defineHost({
  id: "pharn",
  name: "PHARN",
  files: { pharn: { format: CONFIG_FILE, counts: { noun: "PHARN config", example: CONFIG_NAME } } },
  mainKind: "pharn",
  visits: [COMMANDS],
  load: () => import("./behaviour.js"),
  extensions: ["json"],
  locate(path) {
    const root = parentOf(path);
    return nameOf(path) === CONFIG_NAME ? { kind: "pharn", path, folder: root, root } : undefined;
  },
  probes: [],
});
