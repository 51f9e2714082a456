import type { Value } from "../../../parsers/tree.js";
import type { ModelsBlock, Resolved } from "./block.js";

/** `pharn.config.json`. */
export interface PharnConfig {
  readonly type: "PharnConfig";
  readonly root: Value;
  readonly skillsVersion?: string;
  /** Absent unless PHARN accepts the file and holds the commands to it. */
  readonly block?: ModelsBlock;
}

/** A `pharn-` command in a project whose config holds the commands to its models. */
export interface PharnCommand {
  readonly type: "PharnCommand";
  /** What the config gives its stage. Absent if it is none of PHARN's stages. */
  readonly resolved?: Resolved;
}

declare module "../../model/nodes.js" {
  interface Nodes {
    PharnConfig: PharnConfig;
    PharnCommand: PharnCommand;
  }
}
