// How YAML reads a value, next to what its author meant.
import { parseYaml } from "../../../parsers/frontmatter/yaml.js";
import type { FrontmatterText } from "../../document/files.js";
import { stringOf, valueAt } from "../../document/values.js";
import { isProseKey } from "../keys/vocabulary.js";

const ALIAS = /^\*([\w-]+)(?:\s+#.*)?$|^[[{].*?\*([\w-]+)/u;
const HEX_COLOR = /^#[\da-f]{3,8}$/iu;

function blockText({ text, frontmatter: { block = [0, 0] } }: FrontmatterText): string {
  return text.slice(...block);
}

/** How YAML reads a one-line value, next to taking it letter for letter. */
export function yamlReading(file: FrontmatterText, value: string): "same" | "different" | "fails" {
  const [, whole, inner] = ALIAS.exec(value) ?? [];
  const anchor = whole ?? inner;
  if (anchor !== undefined && blockText(file).includes(`&${anchor}`)) return "different";
  const { value: root } = parseYaml(`key: ${value}`);
  if (!root) return "fails";
  return stringOf(valueAt(root, "key")) === value ? "same" : "different";
}

/** A one-line value less a trailing comment. A `#` that reads as part of the value stays. */
export function withoutComment(key: string, value: string): string {
  const hash = value.search(/(?:^|\s)#/u);
  if (hash === -1 || HEX_COLOR.test(value)) return value;
  const before = value.slice(0, hash).trimEnd();
  return continuesValue(roleOf(key), before, value.slice(hash).trimStart()) ? value : before;
}

/** Whether a value that YAML cannot read was meant as a list or a mapping, unlike the glob `{src,lib}/**`. */
export function isBrokenCollection(key: string, value: string): boolean {
  if (isProseKey(key)) return false;
  if (value.startsWith("{")) return value.includes(": ");
  return value.startsWith("[") && (value.endsWith("]") || !value.includes("]"));
}

function isUsedAnchor(file: FrontmatterText, value: string): boolean {
  const anchor = /^[&*]([\w-]+)/u.exec(value)?.[1];
  return anchor !== undefined && ["&", "*"].every((mark) => blockText(file).includes(mark + anchor));
}

/** Whether the literal text is what the author meant, for a value that YAML would read otherwise. */
export function isMeantLiterally(file: FrontmatterText, key: string, value: string, isSetting: boolean): boolean {
  if (isUsedAnchor(file, value)) return false;
  // Where a repair succeeds, this is the prose that the host has been reading.
  if (isProseKey(key) && file.frontmatter.status === "repaired") return true;
  if (isProseKey(key)) return withoutComment(key, value) === value;
  if (!isSetting) return /^[!&]|^(?![[{])(?:.*\s)?#\S/u.test(value);
  if (withoutComment(key, value) !== value) return false;
  return /^[!&]/u.test(value) ? roleOf(key) !== "setting" : !/^[[{*|>]/u.test(value);
}

// A sentence does not end on one of these, so a `# ` after it belongs to the sentence.
const UNFINISHED = /(?:^|\s)(?:a|an|the|by|with|for|of|to|and|or|as|like|use|using|issue|PR)$/u;

/** What a key holds, which decides whether a `#`, a `!` or an `&` in it is more likely a character than YAML. */
type KeyRole = "prose" | "name" | "setting";

export function roleOf(key: string): KeyRole {
  if (key === "name") return "name";
  return isProseKey(key) ? "prose" : "setting";
}

/** Whether what YAML takes for a comment reads as the rest of the value: `#12`, and not `# why`. */
export function continuesValue(role: KeyRole, value: string, comment: string): boolean {
  if (value.lastIndexOf("(") > value.lastIndexOf(")") && comment.includes(")")) return true;
  if (role === "name") return /^#\d/u.test(comment);
  if (role !== "prose" || /^#\s*eslint-/u.test(comment)) return false;
  return /^#(?:\S| of )/u.test(comment) || UNFINISHED.test(value);
}
