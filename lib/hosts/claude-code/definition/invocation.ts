// Who can invoke a skill or a command, and what Claude is shown of it.
import { numberOf, stringOf, valueAt } from "../../../document/values.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { isMentioned } from "../discovery/mentions.js";
import { INVOKED, type DefinitionFile } from "../files.js";
import { acceptedEntry, isHiddenFromClaude, isHiddenFromUser } from "../running.js";
import { settingsFor } from "../settings.js";

const MESSAGES = {
  inert: {
    nobodyInvokes:
      "With `user-invocable: false` and `disable-model-invocation: true`, nobody can invoke this skill. Remove one of the two.",
  },
  textLost: {
    cutFromListing:
      "Claude is shown only {{limit}} characters of `description` and `when_to_use` together, and these have {{excess}} more. Shorten them.",
  },
};

const LISTED_LENGTH = 1536;
const SEPARATOR = " - ";

function* checkListing(file: DefinitionFile): Faults<typeof MESSAGES> {
  const limit = numberOf(valueAt(settingsFor(file), "skillListingMaxDescChars")) ?? LISTED_LENGTH;
  const parts = ["description", "when_to_use"].flatMap((key) => {
    const entry = acceptedEntry(file, key);
    const text = stringOf(entry?.value)?.trim();
    return entry && text ? { entry, text } : [];
  });
  const { length } = parts.map(({ text }) => text).join(SEPARATOR);
  const cut = parts.find(({ text }) => text.length > limit) ?? parts.at(-1);
  if (cut && length > limit) {
    yield { id: "cutFromListing", range: cut.entry.keyRange, data: { limit, excess: length - limit } };
  }
}

export const claudeInvocation = defineOddity(INVOKED, MESSAGES, function* (file: DefinitionFile) {
  const { root } = file.frontmatter;
  const flag = root.entries.get("user-invocable");
  if (!isHiddenFromClaude(root)) yield* checkListing(file);
  // Both are set on purpose in a file that another prompt has Claude read. Among commands, that is the only way.
  else if (flag && isHiddenFromUser(root) && file.kind === "skill" && !isMentioned(file)) {
    yield { id: "nobodyInvokes", range: flag.keyRange, subject: flag.key };
  }
});
