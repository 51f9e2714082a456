// Reads `agent-config.json`. It is data, and is never run.
import { jsonFormat, type JsonDocument } from "../../../parsers/json/index.js";
import type { ConfigOptions } from "../../../rules/config-options.js";
import { nearMiss } from "../../document/near-miss.js";
import { positionsIn } from "../../document/positions.js";
import { checkShape, type ShapeFault } from "../../document/shape.js";
import { listNames, printable, withoutBom } from "../../document/text.js";
import { describe, shadowedEntries } from "../../document/values.js";
import { readText } from "../../project/disk.js";
import { configSchema } from "./schema.js";
import { toShape, type Schema } from "./to-shape.js";

function explain(fault: ShapeFault): string {
  const name = fault.name ? `\`${fault.name}\`` : "This file";
  if (fault.type === "missing") return `${name} needs \`${fault.key}\`.`;
  if (fault.type === "repeated") return `${name} lists ${describe(fault.value)} twice.`;
  if (fault.type === "invalid") return `${name} must be ${fault.shape.expected}, not ${describe(fault.value)}.`;
  const meant = nearMiss(fault.entry.key, fault.fields.keys());
  const advice = fault.name.endsWith("rules")
    ? "`agent-config explain` lists the rules."
    : `Use ${listNames(fault.fields.keys())}.`;
  return `${name} takes no \`${fault.entry.key}\`. ${meant ? `Use \`${meant}\`.` : advice}`;
}

function findSlips({ root, fault }: JsonDocument): { offset: number; message: string }[] {
  if (fault || !root) {
    return [{ offset: fault?.offset ?? 0, message: `This is not valid JSON: ${fault?.reason ?? ""}.` }];
  }
  return [
    ...Array.from(checkShape(root, toShape(configSchema() as Schema), ""), (slip) => ({
      offset: slip.range[0],
      message: explain(slip),
    })),
    ...Array.from(shadowedEntries(root), ({ key, range }) => ({
      offset: range[0],
      message: `\`${key}\` is set twice.`,
    })),
  ];
}

/** Throws on a slip, with its line and column. */
export function readConfigFile(path: string): { text: string; options: ConfigOptions } {
  const read = readText(path);
  if (read.state === "unreadable") throw new Error(`${path} cannot be read, because ${read.reason}.`);
  const text = withoutBom(read.content ?? "");
  const slips = findSlips(jsonFormat().parse(text).document);
  const positionOf = positionsIn(text);
  const lines = slips.map(({ offset, message }) => {
    const { line, column } = positionOf(offset);
    return printable(`${path}:${String(line)}:${String(column)}: ${message}`);
  });
  if (lines.length > 0) throw new Error(lines.join("\n"));
  return { text, options: JSON.parse(text) as ConfigOptions };
}
