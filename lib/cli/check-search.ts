// The findings about what a search did not find, or could not look into.
import { resolve } from "node:path";
import { findingsOnRun } from "../../rules/findings.js";
import { groupBy } from "../document/groups.js";
import { isInside } from "../project/paths.js";
import type { Coverage, Run } from "../run/coverage.js";
import { toMessages } from "./direct.js";
import type { LeftOut } from "./left-out.js";
import { resultOf, unreadResult, type Results } from "./results.js";
import { activeRules, severityOf, teamUnder } from "./setup.js";
import { countKinds, type Targets } from "./targets.js";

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

function checkUnlisted({ path, cause, detail = "" }: LeftOut): Results {
  const message = `This folder cannot be searched, because ${detail}. Repair it, or ignore it.`;
  return cause === "unlisted" ? [unreadResult(path, "no-unreadable-input", message)] : [];
}

/** The files that one pattern hides get one finding. */
function checkHidden([{ path, detail = "", config }, ...others]: [LeftOut, ...LeftOut[]]): Results {
  const severity = config && severityOf("no-hidden-files", config);
  const subject = others.length > 0 ? `This file and ${String(others.length)} more are` : "This file is";
  const message = `${subject} not checked, because ${detail}.`;
  return severity ? [unreadResult(path, "no-hidden-files", message, severity)] : [];
}

export function checkSearch(targets: Targets): Results {
  const hidden = targets.leftOut.filter(({ cause }) => cause === "hidden");
  return [
    ...targets.configs.flatMap((one) => checkConfig(one, targets)),
    ...targets.leftOut.flatMap(checkUnlisted),
    ...[...groupBy(hidden, ({ config, detail }) => [config?.root, detail].join()).values()].flatMap(checkHidden),
  ];
}
