import { describe, expect, it } from "vitest";
import { AGENT, agent, json } from "../support/fixtures.js";
import { readFile } from "../support/project.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint } from "./support/setup.js";

const HIDING = configOf('{ ignores: [".claude"] }', RECOMMENDED);
const RECORD = "eslint-suppressions.json";

describe.each(MAJORS)("on ESLint %i", (major) => {
  describe("a directive that names no rule", () => {
    it.each([
      [CONFIG, `/* eslint-disable */\n${HIDING}`],
      [CONFIG, `/* eslint-disable -- generated */\n${HIDING}`],
      [CONFIG, HIDING.replace("\n", " // eslint-disable-line\n")],
      ["eslint.config.ts", `/* eslint-disable */\n${HIDING}let a: 1;\n`],
    ])("does not silence a hidden file in %s: %#", (name, config) => {
      const { status, ours } = eslint(createSetup(major, { [AGENT]: agent(), [name]: config }));
      expect(ours).toMatchObject([{ file: name, line: 1, messageId: "hiddenByIgnores" }]);
      expect(status).toBe(1);
    });

    it("does not silence an empty scan in a stand-in, and still silences the file's own faults", () => {
      const config = configOf(`{ ignores: ["${CONFIG}"] }`, "js.configs.recommended", RECOMMENDED);
      const root = createSetup(major, { "a.js": "/* eslint-disable */\nvar unused;\n", [CONFIG]: config });
      expect(eslint(root).found).toEqual(["a.js no-empty-scan"]);
    });

    it("gives way to one that names the rule", () => {
      const config = `/* eslint-disable */\n/* eslint-disable agent-config/no-hidden-files */\n${HIDING}`;
      expect(eslint(createSetup(major, { [AGENT]: agent(), [CONFIG]: config }))).toMatchObject({ status: 0, ours: [] });
    });
  });

  describe("bulk suppressions", () => {
    it.each(["", "--concurrency 2"])("record every error but a hidden file %s", (args) => {
      const root = createSetup(major, { [AGENT]: agent(), [`app/${AGENT}`]: agent(), [CONFIG]: HIDING });
      for (const flag of ["--suppress-all", ""]) {
        expect(eslint(root, `. ${flag} ${args}`)).toMatchObject({ status: 1, found: [`${CONFIG} no-hidden-files`] });
      }
      expect(Object.keys(JSON.parse(readFile(root, RECORD)))).toEqual([`app/${AGENT}`]);
    });

    it.each([
      ["no-hidden-files", { [AGENT]: agent() }],
      ["no-empty-scan", {}],
    ])("do not hide %s by an earlier record, which can be pruned", (rule, files) => {
      const record = json({ [CONFIG]: { [`agent-config/${rule}`]: { count: 1 } } });
      const root = createSetup(major, { ...files, [CONFIG]: HIDING, [RECORD]: record });
      expect(eslint(root)).toMatchObject({ status: 2, found: [`${CONFIG} ${rule}`] });
      expect(eslint(root, ". --prune-suppressions")).toMatchObject({ status: 1, found: [`${CONFIG} ${rule}`] });
      expect(JSON.parse(readFile(root, RECORD))).toEqual({});
    });
  });
});
