// Who can invoke a skill or a command, and what Claude is shown of it.
import { numberOf, stringOf, valueAt } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import { isMentioned } from "../discovery/mentions.js";
import type { Definition } from "../files.js";
import { suggestRemovingKey } from "../harmless.js";
import { resolve } from "../resolve.js";
import { acceptedEntry, isHiddenFromClaude, isHiddenFromUser } from "../running.js";
import { settingsFor } from "../settings.js";
import { isMeantToFork } from "./keys.js";

const LISTED_LENGTH = 1536;
const SEPARATOR = " - ";

export const checkInvocation = defineCheck(["nobodyInvokes", "modelNeedsUser"], function* (file: Definition) {
  const { kind, frontmatter } = file;
  const flag = frontmatter.root.entries.get("user-invocable");
  if (kind === "agent" || !flag || !isHiddenFromUser(frontmatter.root)) return;
  if (isHiddenFromClaude(frontmatter.root)) {
    // Both are set on purpose in a file that another prompt has Claude read. Among commands, that is the only way.
    if (kind === "skill" && !isMentioned(file)) {
      yield { type: "nobodyInvokes", range: flag.keyRange, subject: flag.key };
    }
    return;
  }
  const { entry, declared } = resolve(file).model;
  if (entry && "name" in declared && !isMeantToFork(file)) {
    const suggest = suggestRemovingKey(file, entry.key);
    yield { type: "modelNeedsUser", range: entry.keyRange, subject: entry.key, data: { kind }, suggest };
  }
});

export const checkListing = defineCheck(["cutFromListing"], function* (file: Definition) {
  if (file.kind === "agent" || isHiddenFromClaude(file.frontmatter.root)) return;
  const limit = numberOf(valueAt(settingsFor(file), "skillListingMaxDescChars")) ?? LISTED_LENGTH;
  const parts = ["description", "when_to_use"].flatMap((key) => {
    const entry = acceptedEntry(file, key);
    const text = stringOf(entry?.value)?.trim();
    return entry && text ? { entry, text } : [];
  });
  const { length } = parts.map(({ text }) => text).join(SEPARATOR);
  const cut = parts.find(({ text }) => text.length > limit) ?? parts.at(-1);
  if (cut && length > limit) {
    yield { type: "cutFromListing", range: cut.entry.keyRange, data: { limit, excess: length - limit } };
  }
});
