import { defineCheck, type Check } from "../../shared/check.js";
import type { JsonSource } from "../../shared/host.js";
import { jsonSyntaxCheck } from "../../shared/json-syntax.js";
import { JSON_FILE } from "../files.js";

/** For a file that may hold servers. The parser quotes the token that it stops at, which may be a secret. */
export function discreetSyntaxCheck(outcome: string): Check<JsonSource> {
  const check = jsonSyntaxCheck(JSON_FILE, outcome);
  return defineCheck(check.types, (file: JsonSource) =>
    Array.from(check.run(file, {}), (fault) => {
      if (fault.type !== "invalidJson") return fault;
      return { ...fault, data: { ...fault.data, reason: String(fault.data?.reason).replace(/ ['"].{3,}$/su, "") } };
    }),
  );
}
