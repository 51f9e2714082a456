import type { Check } from "../../shared/check.js";
import type { Definition } from "../files.js";

export const BODY_CHECKS: readonly Check<Definition>[] = [];
