// What in `opencode.json`, apart from a wrong value in a definition, keeps OpenCode from starting.
import type { Entry, Range, Value } from "../../../parsers/tree.js";
import { describe, entriesOf, entryAt, mappingOf, stringOf, valueAt } from "../../document/values.js";
import { exists } from "../../project/disk.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { defineInJson, isCommand } from "./definitions.js";

/** A path from the user's home or the top of the disk, or one that a variable completes, differs between machines. */
const FILE_IN_PROJECT = /\{file:(?![~/]|[A-Za-z]:[\\/])([^{}]+)\}/gu;

export interface Fatal {
  readonly range: Range;
  readonly problem: string;
  readonly advice: string;
}

function* findMissingFiles(path: string, { value }: Entry): Generator<Fatal> {
  for (const [, target = ""] of stringOf(value)?.matchAll(FILE_IN_PROJECT) ?? []) {
    if (exists(normalizePath(target, parentOf(path)))) continue;
    yield {
      range: value.range,
      problem: `\`${target}\` does not exist`,
      advice: "Give its path from this file's folder.",
    };
  }
}

export function* findFatal(path: string, root: Value): Generator<Fatal> {
  if (!mappingOf(root)) {
    yield { range: root.range, problem: `This file holds ${describe(root)}`, advice: "Write an object." };
  }
  for (const key of ["agent", "mode", "command"]) {
    const section = valueAt(root, key);
    if (!section || mappingOf(section)) continue;
    yield { range: section.range, problem: `\`${key}\` is ${describe(section)}`, advice: "Write an object." };
  }
  const definitions = defineInJson(path, root);
  const holders = [root, ...definitions.flatMap((definition) => (isCommand(definition) ? [] : definition.written))];
  for (const { keyRange } of holders.flatMap((holder) => entryAt(holder, "permissions") ?? [])) {
    yield { range: keyRange, problem: "`permissions` belongs to the next major version", advice: "Use `permission`." };
  }
  for (const entry of definitions.flatMap(({ written }) => entriesOf(written))) yield* findMissingFiles(path, entry);
}
