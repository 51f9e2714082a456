import { UsageError } from "./terminal.js";

export interface FormatFlags {
  readonly json?: boolean;
  readonly format?: string;
}

const FORMATS = ["stylish", "markdown", "json"] as const;

/** The format that is asked of `status` or `diff`. */
export function chooseFormat(command: string, { json, format }: FormatFlags): (typeof FORMATS)[number] {
  if (json && format !== undefined) throw new UsageError("Give --json or --format, not both.");
  const chosen = FORMATS.find((name) => name === (format ?? (json ? "json" : "stylish")));
  if (!chosen) throw new UsageError(`${command} has no format "${format ?? ""}". Use markdown or json.`);
  return chosen;
}
