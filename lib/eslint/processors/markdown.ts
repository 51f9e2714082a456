// Teams lint their instruction files as Markdown too. A config has room for one parser and one processor, so ours are
// settled once it is merged, and the order of its entries does not matter.
import type { Linter } from "eslint";
import { MARKDOWN } from "../../../parsers/markdown/index.js";
import { noteOwnProcessor } from "../coverage/search-log.js";
import { amendMergedConfigs, watchProcessor } from "../internals.js";
import { isFixable, noteRawText } from "../linted-file.js";
import { createParser } from "../parser.js";
import { NAMESPACE, settingsIn } from "../settings.js";
import { makePrintable } from "./pass-through.js";
import { isOurs, processorMeta } from "./shared.js";

/** Any other parser was meant for scripts. */
const MARKDOWN_PARSER = /markdown|mdx|plain/iu;

/** A directive that does not name us may be meant for a block of code, and is then not unused. */
function isAboutUs(message: Linter.LintMessage): boolean {
  if (message.ruleId !== null) return isOurs(message);
  return message.fatal === true || message.message.includes(`${NAMESPACE}/`);
}

/** Hands on the whole file beside the blocks of the team's processor, and adds only our findings to what it had. */
function wrap(theirs: Linter.Processor | undefined, isReadByOthers: boolean): Linter.Processor {
  let isAdded = false;
  const processor: Linter.Processor = {
    meta: processorMeta(MARKDOWN.name),
    supportsAutofix: theirs ? theirs.supportsAutofix : true,
    preprocess(text, path) {
      noteRawText(text);
      const blocks = theirs?.preprocess?.(text, path) ?? [text];
      isAdded = !blocks.includes(text);
      // Last, so that it is the file that our rules saw last.
      return isAdded ? [...blocks, text] : blocks;
    },
    postprocess(lists, path) {
      const added = isAdded ? (lists.at(-1) ?? []).filter(isAboutUs) : [];
      const given = isAdded ? lists.slice(0, -1) : lists;
      const kept = theirs?.postprocess?.(given, path) ?? given.flat().filter((one) => isReadByOthers || isAboutUs(one));
      // ESLint writes the whole file to remove an unused directive.
      const own = (message: Linter.LintMessage): Linter.LintMessage =>
        isAboutUs(message) ? { ...makePrintable(message), ...(!isFixable() && { fix: undefined }) } : message;
      const messages = [...kept, ...added].map(own);
      noteRawText(undefined);
      return messages.sort((a, b) => a.line - b.line || a.column - b.column);
    },
  };
  return watchProcessor(processor, noteOwnProcessor);
}

function processorOf({ processor, plugins }: Linter.Config): Linter.Processor | undefined {
  if (typeof processor !== "string") return processor;
  const slash = processor.lastIndexOf("/");
  return plugins?.[processor.slice(0, slash)]?.processors?.[processor.slice(slash + 1)];
}

function amend(config: Linter.Config): Linter.Config {
  const { settings = {}, language = "@/js", languageOptions = {} } = config;
  const theirs = processorOf(config);
  // ESLint has its own words for a processor that does not exist.
  if (!settingsIn(settings).isMarkdown || (config.processor && !theirs)) return config;
  const { meta, name = meta?.name ?? "" } = (languageOptions.parser ?? {}) as {
    meta?: { name?: string };
    name?: string;
  };
  const isReadByOthers = language !== "@/js" || MARKDOWN_PARSER.test(name);
  const parser = createParser(MARKDOWN.name, () => MARKDOWN);
  return {
    ...config,
    processor: wrap(theirs, isReadByOthers),
    ...(!isReadByOthers && { languageOptions: { ...languageOptions, parser } }),
  };
}

/** Call this while ESLint merges an entry that sets `isMarkdown`. */
export function shareMarkdown(): void {
  amendMergedConfigs(amend);
}
