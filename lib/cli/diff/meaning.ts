// What a host takes from a file, which leaves out its layout and its comments.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { JsonDocument } from "../../../parsers/json/index.js";
import type { TomlDocument } from "../../../parsers/toml/index.js";
import { createMapping, type Value } from "../../../parsers/tree.js";
import validFrontmatter from "../../../rules/valid-frontmatter.js";
import validJson from "../../../rules/valid-json.js";
import { inspect } from "../../project/disk.js";
import { findFaults } from "../status/findings.js";
import { openOn, type Side } from "./side.js";

interface Meaning {
  readonly keys: Value;
  /** What stands outside the frontmatter. */
  readonly prompt: string;
  /** Why its keys are not known. The host may well read a file that is `overLimit`. */
  readonly problem?: "unreadable" | "overLimit";
}

const NOTHING: Meaning = { keys: createMapping([], [0, 0]), prompt: "" };
const SYNTAX_FAULTS = Object.keys({ ...validFrontmatter.faults, ...validJson.faults });

function promptOf(text: string, { block }: Frontmatter): string {
  const pieces = block
    ? [text.slice(0, block[0]), text.slice(block[1])].map((piece) => piece.replace(/^\s*---/u, ""))
    : [text];
  return pieces.map((piece) => piece.trim().replaceAll("\r\n", "\n")).join("");
}

export function meaningOf(side: Side, path: string): Meaning {
  if (side.tree.get(path)?.type === "unreadable") return { ...NOTHING, problem: "unreadable" };
  if (!side.files.has(path)) return NOTHING;
  if (!inspect(`${side.folder}/${path}`).content?.isFile()) return { ...NOTHING, problem: "unreadable" };
  const file = openOn(side, path);
  if (!file) return { ...NOTHING, problem: "overLimit" };
  const { frontmatter, json, toml } = file as { frontmatter?: Frontmatter; json?: JsonDocument; toml?: TomlDocument };
  const document = frontmatter ?? json ?? toml;
  const fault = frontmatter?.status === "unreadable" ? frontmatter.fault : (json ?? toml)?.fault;
  if (fault) return { ...NOTHING, problem: fault.isOverLimit ? "overLimit" : "unreadable" };
  return { keys: document?.root ?? NOTHING.keys, prompt: frontmatter ? promptOf(file.text, frontmatter) : "" };
}

/** The same keys may be written so that one of a file's readers refuses them, as after a byte order mark. */
export function refusalsOf(side: Side, path: string): string {
  const file = openOn(side, path);
  const faults = file ? findFaults(file, side.targets.config) : [];
  return faults
    .flatMap(({ type, isFatal }) => (isFatal === true || SYNTAX_FAULTS.includes(type) ? type : []))
    .sort()
    .join();
}
