// What to write in a server that has another host's shape.
import type { Value } from "../../../parsers/tree.js";
import { fold } from "../../document/near-miss.js";
import { string, type InvalidValue, type MissingKey, type ShapeFault } from "../../document/shape.js";
import { isNull, stringOf, valueAt } from "../../document/values.js";
import type { File } from "../host.js";
import type { Remedy } from "../keys/key-set.js";
import { addressOf } from "../servers.js";
import { suggestRenaming, suggestReplacing, suggestSetting } from "../suggestions.js";
import type { ServerDialect } from "./dialect.js";

/** Each row holds words for one `type`, folded. The first that the host has is offered. */
const TYPE_WORDS = [
  ["stdio", "local"],
  ["http", "remote", "https", "streamablehttp", "sse"],
  ["ws", "websocket"],
];

function remedyValue({ text }: File, { range, shape, value }: InvalidValue, server: Value): Remedy | undefined {
  const key = ["type", "command"].find((one) => valueAt(server, one) === value);
  if (key === "type") {
    const written = fold(stringOf(value) ?? "");
    const words = [written, ...(TYPE_WORDS.find((row) => row.includes(written)) ?? [])];
    const meant = words.find((word) => shape.choices?.includes(word));
    return meant === undefined ? undefined : { suggest: suggestReplacing(text, range, meant) };
  }
  if (key === "command" && shape.each) return { advice: "Write the program and each argument as an item of it." };
  if (key === "command" && value.type === "list") return { advice: "Keep the program here, and the rest in `args`." };
  const isQuotable = shape === string && value.type === "scalar" && !isNull(value);
  return isQuotable
    ? { suggest: [{ id: "quote", fix: { range, text: JSON.stringify(text.slice(...range)) } }] }
    : undefined;
}

function remedyMissing(file: File, { key, parent }: MissingKey): Remedy | undefined {
  const address = addressOf(parent);
  if (key === "type") {
    const type = address ? "remote" : "local";
    return { advice: `Add it, as \`${type}\`.`, suggest: suggestSetting(file, parent, key, type) };
  }
  if (key !== "url" || !address) return undefined;
  return { advice: `Rename \`${address.key}\` to it.`, suggest: suggestRenaming(file, parent, address, key) };
}

export function remedyFor(file: File, fault: ShapeFault, server: Value, dialect: ServerDialect): Remedy | undefined {
  if (fault.type === "invalid") return remedyValue(file, fault, server);
  if (fault.type === "missing") return remedyMissing(file, fault);
  return fault.type === "unknown" ? { advice: dialect.refuses?.get(fault.entry.key), suggest: [] } : undefined;
}
