import { listNames } from "../../../document/text.js";
import { defineCheck } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { suggestRemovingKey } from "../harmless.js";
import { EFFORTS, isNumericEffort } from "../models.js";
import { resolve } from "../resolve.js";

const AS_MAIN_SESSION = "it runs this agent as the main session, where its own level is not applied";

export const checkEffort = defineCheck(
  ["numericEffort", "effortDropped", "effortLowered", "overridden"],
  function* (file: Definition) {
    const { model, effort } = resolve(file);
    const { entry, declared: asked, effective: sent, cause, overriddenBy: setting } = effort;
    if (!entry || !cause) return;
    const { range } = entry.value;
    const data = { key: "effort", model: "name" in model.effective ? model.effective.name : "", asked, sent };

    if (isNumericEffort(entry.value)) yield { type: "numericEffort", range, data: { levels: listNames(EFFORTS) } };
    else if (cause === "dropped") {
      yield { type: "effortDropped", range, data, suggest: suggestRemovingKey(file, "effort") };
    } else if (cause === "lowered") {
      yield { type: "effortLowered", range, data, suggest: suggestReplacing(file.text, range, sent) };
    } else if (cause === "mainSession") {
      yield {
        type: "overridden",
        range: entry.keyRange,
        data: { ...data, setting: "agent", outcome: AS_MAIN_SESSION },
      };
    } else if (asked && asked !== sent) {
      const outcome = sent ? `this runs at \`${sent}\`` : "no level is sent";
      yield { type: "overridden", range: entry.keyRange, data: { ...data, setting, outcome } };
    }
  },
);
