// Values of the right type that one reader does not take as they are meant.
import { isReadable } from "../../../parsers/frontmatter/index.js";
import { missingKeyRange, promptStart } from "../../document/files.js";
import { boolean } from "../../document/shape.js";
import { entriesOf, itemsOf, stringOf, valueAt } from "../../document/values.js";
import type { FrontmatterFile } from "../../model/host.js";
import type { SkillFile } from "../../model/skills/read.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import { nameOf, parentOf } from "../../project/paths.js";
import type { CopilotFile } from "./files.js";
import { respellFlag } from "./keys.js";
import { isFound, VSCODE } from "./readers.js";
import { FLAG, HANDOFF, KEYS_BY_KIND } from "./schema.js";
import { SKILL_NAME, SKILLS_IN_VSCODE } from "./skill.js";

const MESSAGES = {
  inert: {
    flagInCapitals: "VS Code takes `true` and `false` only in lower case, so it ignores `{{key}}`. Write it that way.",
    namedByFolder:
      "VS Code names a skill after its folder, so there this one is `{{folder}}`. Give the two the same name.",
  },
  textLost: {
    promptTooLong:
      "This prompt has more than 30,000 characters, so it is over the cloud agent's limit. Shorten it, or set `target: vscode`.",
  },
};

type Found = Faults<typeof MESSAGES>;

const CLOUD_PROMPT_LIMIT = 30_000;

function* checkFlags({ text, frontmatter: { root } }: CopilotFile): Found {
  const flags = [
    ...entriesOf(root).filter(({ key }) => KEYS_BY_KIND.agent.get(key)?.vscode === FLAG),
    ...itemsOf(valueAt(root, "handoffs")).flatMap((handoff) =>
      entriesOf(handoff).filter(({ key }) => HANDOFF.fields?.get(key) === FLAG),
    ),
  ];
  for (const { key, value } of flags) {
    if (!boolean.accepts(value) || value.isAlias || !/[A-Z]/u.test(text.slice(...value.range))) continue;
    yield { id: "flagInCapitals", range: value.range, data: { key }, fix: respellFlag(text, value) };
  }
}

function* checkPromptLength(file: CopilotFile): Found {
  const { text, frontmatter } = file;
  if (text.length <= CLOUD_PROMPT_LIMIT || !isReadable(frontmatter)) return;
  const prompt = text.slice(promptStart(file)).replaceAll("\r\n", "\n").trim();
  const { length } = prompt.replace(/[\u{10000}-\u{10FFFF}]/gu, " ");
  if (length > CLOUD_PROMPT_LIMIT) yield { id: "promptTooLong", range: missingKeyRange(file) };
}

function* checkSkillName({ path, folder, frontmatter }: FrontmatterFile): Found {
  const value = valueAt(frontmatter.root, "name");
  const ownFolder = nameOf(parentOf(path));
  // A name that the CLI refuses has its own finding.
  const isMisnamed = value && SKILL_NAME.accepts(value) && stringOf(value) !== ownFolder;
  const isListed = parentOf(parentOf(path)) === folder;
  if (isMisnamed && isListed) yield { id: "namedByFolder", range: value.range, data: { folder: ownFolder } };
}

export const copilotValues = defineOddity(
  ["copilot/agent", "copilot/skill"],
  MESSAGES,
  function* (file: CopilotFile | (SkillFile & { readonly kind: "skill" })): Found {
    if (file.kind === "skill") {
      if (file.reader === SKILLS_IN_VSCODE) yield* checkSkillName(file);
    } else if (isFound(file)) {
      yield* file.reader === VSCODE ? checkFlags(file) : checkPromptLength(file);
    }
  },
);
