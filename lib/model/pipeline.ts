import type { Entry } from "../../parsers/tree.js";
import { entryAt } from "../document/values.js";
import { identifyAnthropic } from "./models/anthropic.js";
import type { Catalogue } from "./models/catalogue.js";
import { modelNames, type ModelName } from "./models/nodes.js";

/** What `status` shows as a table of its own: the stages of the harness or of PHARN. */
export interface Pipeline<Status extends object = object> {
  readonly type: "Pipeline";
  /** Its list in `status --json`. */
  readonly key: string;
  /** `problemOf` says why a file does not work, by the faults on it. */
  describe(problemOf: (path: string) => string | undefined): Status;
  render(status: Status, file: string): Section;
  /** For `diff` to compare. */
  stepsOf(status: Status): Step[];
}

/** A titled table in `status`. */
export interface Section {
  readonly title: string;
  readonly problem?: string | null;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly footer?: string;
}

/** One stage of a pipeline, or the pipeline as a whole. */
export interface Step {
  readonly name: string;
  readonly problem?: string;
  readonly details?: Readonly<Record<string, string | undefined>>;
  readonly power?: number;
}

const ANY_VENDOR: Catalogue = { examples: [], advice: "", identify: identifyAnthropic };

/** The model in a stage's entry. Its agent may be any vendor's, so only a team's own lists apply. */
export function stageModels({ value }: Entry): ModelName[] {
  const names = modelNames(entryAt(value, "model"), { user: "stage", models: ANY_VENDOR });
  return names.filter(({ name }) => !/^(?:inherit|default)$/iu.test(name));
}
