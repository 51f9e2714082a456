import type { Check } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { checkArguments } from "./arguments.js";
import { checkInjections, checkPreloadedInjections } from "./injections.js";
import { checkVariables } from "./variables.js";

export const BODY_CHECKS: readonly Check<Definition>[] = [
  checkArguments,
  checkVariables,
  checkInjections,
  checkPreloadedInjections,
];
