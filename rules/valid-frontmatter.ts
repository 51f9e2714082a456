import { applyEdits, remove, restOfLine } from "../lib/document/edits.js";
import { isNotUtf8 } from "../lib/document/text.js";
import { claudeSyntax } from "../lib/hosts/claude-code/index.js";
import { copilotSyntax } from "../lib/hosts/copilot/index.js";
import { cursorLines } from "../lib/hosts/cursor/index.js";
import { opencodeScripts } from "../lib/hosts/opencode/index.js";
import { FATAL } from "../lib/model/fault.js";
import { blockScalarEdits, findRunOn } from "../lib/model/frontmatter/block-scalar.js";
import { EXAMPLE } from "../lib/model/frontmatter/lines.js";
import { certainFix, faultRange, findMends, ifMended } from "../lib/model/frontmatter/mends.js";
import { findMissedOpening } from "../lib/model/frontmatter/opening.js";
import { findDirectives } from "../lib/model/frontmatter/script-directives.js";
import { findSwallowedPrompt } from "../lib/model/frontmatter/swallowed-prompt.js";
import { isFrontmatterFile, type FrontmatterFile } from "../lib/model/host.js";
import type { Syntax } from "../lib/model/nodes.js";
import type { Suggestion } from "../lib/model/suggestions.js";
import { defineVisitor, type FaultIn } from "../lib/model/visitor.js";
import { FENCE } from "../parsers/frontmatter/block.js";
import { isReadable } from "../parsers/frontmatter/index.js";
import type { ReadFault } from "../parsers/read-error.js";
import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { efforts } from "./no-ineffective-effort.js";
import { defineRule, select } from "./rule.js";

const MESSAGES = {
  unchecked: {
    overLimit: "This frontmatter cannot be checked: {{reason}}.",
  },
  notLoaded: {
    emptyFile: "This file is empty, so it does nothing. Write its frontmatter and prompt, or delete it.",
    notUtf8: "This file is binary or UTF-16, so {{outcome}}. Save it as UTF-8.",
    noFrontmatter: "This file has no frontmatter, so {{outcome}}. Start it with its settings between two `---` lines.",
    blankLines: "White space before the opening `---` hides the frontmatter, so {{outcome}}. Remove it.",
    displaced:
      "Text before the opening `---` hides the frontmatter, so {{outcome}}. Move that text below the frontmatter.",
    malformedFence:
      "This line is not exactly `---` and does not start the frontmatter, so {{outcome}}. Write `---` alone on the line.",
    missingFence: "These keys have no `---` line above them, so {{outcome}}. Add one.",
    unfenced: "These keys have no `---` lines around them, so {{outcome}}. Add one above them and one below.",
    carriageReturns:
      "Lines that end in a lone carriage return hide the frontmatter, so {{outcome}}. Save the file with LF or CRLF.",
    unterminated: "This `---` is never closed, so {{outcome}}. End the frontmatter with another `---` line.",
    closedLate:
      "This `---` is not closed before the prompt, which is read as YAML up to the next `---`, so {{outcome}}. Add a `---` line below the keys.",
    hiddenByBom: "A byte order mark hides this frontmatter, so {{outcome}}. Save the file without one.",
    directiveAboveBlock:
      "Above the opening `---`, this ESLint comment disables nothing and hides the frontmatter. Write it as a `#` comment inside the frontmatter.",
    runsOn:
      "The description runs on into this line, which is not indented, so {{outcome}}. Write `description: |-` and indent all of its text below that.",
    missingSpace: "YAML needs a space after this key's colon, so {{outcome}}. Add the space.",
    needsQuotes: "YAML cannot read this value unquoted, so {{outcome}}. Quote it.",
    invalidYaml: "The frontmatter is not valid YAML ({{reason}}), so {{outcome}}. Correct it.",
  },
  inert: {
    directiveInBlock:
      "YAML has no `//` or `/* */` comments, so this ESLint comment disables nothing and corrupts the frontmatter. Write it as a `#` comment.",
    swallowsPrompt:
      "The frontmatter is not closed above this line, so {{reader}} reads the prompt as YAML up to the next `---` and drops that part. Add a `---` line below the keys.",
  },
};

type Found = FaultIn<typeof MESSAGES> | undefined;

function explainAbsence({ text, format }: FrontmatterFile, { isRequired }: Syntax): Found {
  if (!/\S/u.test(text)) return isRequired ? { id: "emptyFile", range: [0, 0] } : undefined;
  const missed = findMissedOpening(text);
  if (!missed) return isRequired ? { id: "noFrontmatter", range: restOfLine(text, 0) } : undefined;
  const { id, range, fences } = missed;
  const mends = fences && ["valid", "repaired"].includes(format.parse(applyEdits(text, fences)).document.status ?? "");
  const suggest: Suggestion[] = mends ? [{ id: "addFences", fix: fences }] : [];
  return { id, range, fix: id === "blankLines" ? remove(range) : undefined, suggest };
}

function explainInvalid(file: FrontmatterFile, fault: ReadFault, { takesLiterally }: Syntax): Found {
  const { text } = file;
  const mends = findMends(file, takesLiterally);
  const fix = certainFix(file, mends);
  const cause = fix && mends.find((mend) => mend.isCertain && mend.cause !== "keptWhole");
  if (cause) return { id: cause.cause === "missingSpace" ? "missingSpace" : "needsQuotes", range: cause.culprit, fix };

  const blockScalar = blockScalarEdits(file, mends);
  const runOn = findRunOn(file);
  const suggest: Suggestion[] = [
    { id: "useBlockScalar", fix: blockScalar },
    { id: "mend", fix: ifMended(file, mends) },
  ];
  // Only where indenting mends the block, or the lines are plainly examples, is the description known to be the cause.
  return runOn && (blockScalar ?? EXAMPLE.test(runOn.text))
    ? { id: "runsOn", range: restOfLine(text, runOn.start), suggest }
    : { id: "invalidYaml", range: faultRange(text, fault, mends), data: { reason: fault.reason }, suggest };
}

/** Why the reader finds no keys. */
function explainUnread(file: FrontmatterFile, syntax: Syntax): Found {
  const { text, frontmatter } = file;
  const opening = restOfLine(text, 0);
  if (frontmatter.status === "absent" && isNotUtf8(text)) return { id: "notUtf8", range: [0, 0] };
  if (syntax.isExplained) return undefined;
  if (frontmatter.status === "absent") return explainAbsence(file, syntax);
  if (!syntax.isUnclosed && findSwallowedPrompt(file)) return { id: "closedLate", range: opening };
  return frontmatter.status === "unreadable" && !syntax.isUnclosed
    ? explainInvalid(file, frontmatter.fault, syntax)
    : { id: "unterminated", range: opening };
}

export const frontmatterSyntax = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Syntax(syntax, file) {
      if (!isFrontmatterFile(file)) return;
      const { text, frontmatter, hasBom } = file;
      const { loss, ifBom } = syntax;
      const directives = findDirectives(file);
      // To ESLint, the mark lies before the text.
      if (hasBom && ifBom && frontmatter.block) {
        yield { id: "hiddenByBom", range: [0, FENCE.length], ...ifBom, fix: remove([-1, 0]) };
      }
      if (directives.length > 0) {
        const isLost = !isReadable(frontmatter) && loss.effect !== "tolerated";
        yield* directives.map((directive) => ({ ...(isLost ? loss : { effect: "inert" as const }), ...directive }));
      } else if (frontmatter.status === "unreadable" && frontmatter.fault.isOverLimit) {
        yield { id: "overLimit", range: restOfLine(text, 0), data: { reason: frontmatter.fault.reason } };
      } else if (!isReadable(frontmatter) || syntax.isUnclosed) {
        const fault = explainUnread(file, syntax);
        if (fault) yield { ...loss, ...fault };
      } else {
        const prompt = syntax.isExplained ? undefined : findSwallowedPrompt(file);
        if (prompt) yield { id: "swallowsPrompt", range: restOfLine(text, prompt.start) };
      }
    },
  },
});

export default defineRule({
  description: "Require frontmatter that the host can read in full and accepts",
  severity: "error",
  fixable: "code",
  hasSuggestions: true,
  reports: [
    frontmatterSyntax,
    claudeSyntax,
    copilotSyntax,
    opencodeScripts,
    ...select({ effect: FATAL, topic: "frontmatter" }, keys, values, efforts, cursorLines),
  ],
});
