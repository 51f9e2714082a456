import type { Check } from "../../shared/check.js";
import type { TomlFile } from "../files.js";
import { checkEffects } from "./effects.js";
import { checkEffort } from "./effort.js";
import { checkConfigIsReadable, checkIdentity } from "./identity.js";
import { checkKeys, SKIPPED } from "./keys.js";
import { checkInheritance, checkListedModels, checkModel } from "./model.js";
import { syntaxCheck } from "./syntax.js";

export const AGENT_CHECKS: readonly Check<TomlFile>[] = [
  syntaxCheck(SKIPPED),
  checkConfigIsReadable,
  checkKeys,
  checkIdentity,
  checkEffects,
  checkModel,
  checkInheritance,
  ...checkListedModels,
  checkEffort,
];
