// What Claude Code's repair pass does to a value, next to what its author meant.
import { parseYaml } from "../../../../parsers/frontmatter/yaml.js";
import type { Entry } from "../../../../parsers/tree.js";
import type { FrontmatterText } from "../../../document/frontmatter-edits.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { continuesValue } from "../../shared/lost-text.js";
import { isProseKey, isSettingKey } from "../keys.js";
import { roleOf } from "./prose.js";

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
  // Where the repair pass succeeds, this is the prose that Claude Code has been reading.
  if (isProseKey(key) && file.frontmatter.status === "repaired") return true;
  if (isProseKey(key)) return withoutComment(key, value) === value;
  if (!isSetting) return /^[!&]|^(?![[{])(?:.*\s)?#\S/u.test(value);
  if (withoutComment(key, value) !== value) return false;
  return /^[!&]/u.test(value) ? roleOf(key) !== "setting" : !/^[[{*|>]/u.test(value);
}

/** Whether the repair pass has turned a setting into other text than was meant, as by folding in a comment. */
export function isCorrupted(file: FrontmatterText, { key, value }: Entry): boolean {
  if (value.type !== "scalar" || !value.isRepaired || !isSettingKey(key)) return false;
  const literal = String(value.value);
  const reading = yamlReading(file, literal);
  if (reading === "fails") return withoutComment(key, literal) !== literal || isBrokenCollection(key, literal);
  return reading === "different" && !isMeantLiterally(file, key, literal, true);
}

/** A top-level key, unless its value is corrupted: that is one fault, and nothing follows from it. */
export function soundEntry(file: FrontmatterText, key: string): Entry | undefined {
  const entry = file.frontmatter.root.entries.get(key);
  return entry && !isCorrupted(file, entry) ? entry : undefined;
}
