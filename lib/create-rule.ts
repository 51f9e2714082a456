import type { JSONSchema, TSESLint } from "@typescript-eslint/utils";
import { lintedFile, type FileKind, type FilesByKind, type LintedFile } from "./linted-file.js";
import { report, type Finding } from "./report.js";

export type Host = "claude-code" | "openspec" | "pharn";

interface Docs<Kind extends FileKind> {
  readonly description: string;
  /** The severity in `recommended`. A rule that is `off` there is an opinion, which `strict` adds. */
  readonly severity: "error" | "warn" | "off";
  /** The host presets that include the rule. */
  readonly hosts: readonly Host[];
  /** The rule runs on these kinds of file, and does nothing on any other. */
  readonly files: readonly Kind[];
}

type Meta<MessageId extends string, Options extends readonly unknown[], Kind extends FileKind> = Omit<
  TSESLint.RuleMetaData<MessageId, unknown, Options>,
  "docs"
> & { readonly docs: Docs<Kind> };

export interface Context<MessageId extends string, Options extends readonly unknown[] = readonly unknown[]> {
  readonly options: Options;
  readonly report: (finding: Finding<MessageId>) => void;
}

export interface Rule {
  readonly meta: Meta<string, readonly unknown[], FileKind>;
  readonly create: TSESLint.RuleModule<string, readonly unknown[]>["create"];
  /** Runs the check with its default options and without ESLint. */
  readonly messagesFor: (file: LintedFile) => string[];
}

/**
 * Makes an ESLint rule from a check of one whole file. There is no visitor, because the nodes that ESLint would visit
 * belong to whichever plugin's language is in use.
 */
export function createRule<MessageId extends string, Kind extends FileKind, Options extends [] | [object] = []>({
  meta,
  create: check,
}: {
  readonly meta: Meta<MessageId, Options, Kind>;
  readonly create: (context: Context<NoInfer<MessageId>, NoInfer<Options>>, file: FilesByKind[NoInfer<Kind>]) => void;
}): Rule {
  const kinds: readonly FileKind[] = meta.docs.files;
  return {
    meta,
    create(context) {
      const file = lintedFile(context);
      if (file && kinds.includes(file.kind)) {
        const options = context.options as unknown as Options;
        check(
          {
            options,
            report: (finding) => {
              report(context, finding);
            },
          },
          file as FilesByKind[Kind],
        );
      }
      return {};
    },
    messagesFor(file) {
      const findings: Finding<MessageId>[] = [];
      check(
        { options: (meta.defaultOptions ?? []) as Options, report: (finding) => findings.push(finding) },
        file as FilesByKind[Kind],
      );
      return findings.map(({ messageId, data = {} }) =>
        meta.messages[messageId].replace(/\{\{(\w+)\}\}/gu, (_, key: string) => String(data[key])),
      );
    },
  };
}

/** The schema of a rule whose one option lists names. */
export function namesOption(option: string, description: string): JSONSchema.JSONSchema4 {
  return {
    type: "object",
    properties: { [option]: { type: "array", items: { type: "string" }, description } },
    additionalProperties: false,
  };
}

/** The default of such an option, with its type. */
export const NO_NAMES: readonly string[] = [];

export const DEFINITIONS = ["agent", "command", "skill"] as const;
