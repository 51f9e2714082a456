import type { Check } from "../../shared/check.js";
import type { Definition } from "../files.js";

export const RUNNING_CHECKS: readonly Check<Definition>[] = [];
