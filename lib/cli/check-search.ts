// The findings about what a search did not find, or could not look into.
import { resolve } from "node:path";
import type { ESLint } from "eslint";
import { ANCHOR_CHECKS, type Anchor } from "../eslint/anchor.js";
import type { Coverage } from "../eslint/coverage/causes.js";
import { toSet } from "../eslint/settings.js";
import { isInside } from "../project/paths.js";
import { activeRules, messagesIn, severityOf } from "./direct.js";
import type { LeftOut } from "./left-out.js";
import { resultOf, unreadResult } from "./results.js";
import { countKinds, type Targets } from "./targets.js";

type Results = ESLint.LintResult[];

/** What the ESLint config carries under ESLint: a folder or a kind of file that is asked for and is not there. */
async function checkConfig({ config, isWhole }: Targets["configs"][number], targets: Targets): Promise<Results> {
  const { root, folders: ownFolders, preset, file = { path: targets.base, text: "" } } = config;
  const files = targets.files.filter(({ place }) => config === targets.config || isInside(place.path, root));
  // A search that found nothing at all has a message of its own.
  const isExcused = !isWhole || countKinds(targets.files) === undefined;
  const coverage: Coverage = {
    findHidden: () => [],
    includes: (test) => isExcused || files.some(({ place }) => place.type.counts && test(place)),
  };
  const anchor: Anchor = {
    checks: ANCHOR_CHECKS,
    text: file.text,
    root,
    ownFolders,
    required: toSet(preset.required),
    coverage,
  };
  const messages = messagesIn(anchor, await activeRules(config));
  return messages.length > 0 ? [resultOf(resolve(file.path), messages)] : [];
}

async function checkLeftOut({ path, cause, detail = "", config }: LeftOut): Promise<Results> {
  if (cause === "unlisted") {
    const message = `This folder cannot be searched, because ${detail}. Repair it, or ignore it.`;
    return [unreadResult(path, "no-unreadable-input", message)];
  }
  const severity = cause === "hidden" && config && (await severityOf("no-hidden-files", config));
  const message = `This file is not checked, because ${detail}.`;
  return severity ? [unreadResult(path, "no-hidden-files", message, severity)] : [];
}

export async function checkSearch(targets: Targets): Promise<Results> {
  const checks = [...targets.configs.map((one) => checkConfig(one, targets)), ...targets.leftOut.map(checkLeftOut)];
  return (await Promise.all(checks)).flat();
}
