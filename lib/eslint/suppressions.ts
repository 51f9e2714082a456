// A recorded finding stands for a known fault. One that says files go unchecked would stand for all their future faults.
import { createRequire } from "node:module";
import type { Linter } from "eslint";
import { isAboutTheRun } from "./processors/shared.js";

interface SuppressionsService {
  countViolationsByRule?: (messages: Linter.LintMessage[]) => unknown;
}

const SUPPRESSIONS_MODULE = /[\\/]lib[\\/]services[\\/]suppressions-service\.js$/u;
const wrapped = new WeakSet<SuppressionsService>();

/** ESLint records and suppresses only what it counts. It offers no way to opt out, so its count is wrapped. */
export function keepOutOfSuppressions(): void {
  for (const [path, module] of Object.entries(createRequire(import.meta.url).cache)) {
    if (!SUPPRESSIONS_MODULE.test(path)) continue;
    const { SuppressionsService: service = {} } = module?.exports as { SuppressionsService?: SuppressionsService };
    const count = service.countViolationsByRule;
    if (!count || wrapped.has(service)) continue;
    wrapped.add(service);
    service.countViolationsByRule = (messages) => count(messages.filter((message) => !isAboutTheRun(message)));
  }
}
