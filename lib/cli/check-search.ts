// The findings about what a search did not find, or could not look into.
import { resolve } from "node:path";
import type { ESLint } from "eslint";
import { findingsOnRun } from "../../rules/findings.js";
import { isInside } from "../project/paths.js";
import type { Coverage, Run } from "../run/coverage.js";
import { toMessages } from "./direct.js";
import type { LeftOut } from "./left-out.js";
import { resultOf, unreadResult } from "./results.js";
import { activeRules, severityOf, teamUnder } from "./setup.js";
import { countKinds, type Targets } from "./targets.js";

type Results = ESLint.LintResult[];

/** What the ESLint config carries under ESLint: a folder or a kind of file that is asked for and is not there. */
function checkConfig({ config, isWhole }: Targets["configs"][number], targets: Targets): Results {
  const { root, folders: ownFolders, preset, file = { path: targets.base, text: "" } } = config;
  const files = targets.files.filter(({ place }) => config === targets.config || isInside(place.path, root));
  // A search that found nothing at all has a message of its own.
  const isExcused = !isWhole || countKinds(targets.files) === undefined;
  const coverage: Coverage = {
    findHidden: () => [],
    includes: (test) => isExcused || files.some(({ place }) => place.type.counts && test(place)),
  };
  const run: Run = { type: "Run", text: file.text, root, ownFolders, required: preset.required ?? [], coverage };
  const findings = [...activeRules(config).keys()].flatMap((name) => findingsOnRun(name, run, teamUnder(config)));
  const messages = toMessages(findings, file.text, config);
  return messages.length > 0 ? [resultOf(resolve(file.path), messages)] : [];
}

function checkLeftOut({ path, cause, detail = "", config }: LeftOut): Results {
  if (cause === "unlisted") {
    const message = `This folder cannot be searched, because ${detail}. Repair it, or ignore it.`;
    return [unreadResult(path, "no-unreadable-input", message)];
  }
  const severity = cause === "hidden" && config && severityOf("no-hidden-files", config);
  const message = `This file is not checked, because ${detail}.`;
  return severity ? [unreadResult(path, "no-hidden-files", message, severity)] : [];
}

export function checkSearch(targets: Targets): Results {
  return [...targets.configs.flatMap((one) => checkConfig(one, targets)), ...targets.leftOut.flatMap(checkLeftOut)];
}
