// How Copilot CLI 1.0.102 and VS Code 1.148 read a skill.
import { boolean, string, stringWhere } from "../../document/shape.js";
import { isNull } from "../../document/values.js";
import { skillLocator, skillType, type SkillReader } from "../shared/skill-readers.js";

const FOLDER = ".github/skills";

export const COPILOT: SkillReader = {
  name: "Copilot CLI",
  depth: Infinity,
  stopsAtSkill: true,
  skipsDotFolders: true,
  required: [],
  values: {
    name: stringWhere("up to 64 ASCII letters, digits, spaces and `-_.:`, with a letter or digit first", (name) =>
      /^[A-Za-z\d][\w.: -]{0,63}$/u.test(name.trim()),
    ),
    description: stringWhere("text of at most 1,024 characters", ({ length }) => length <= 1024),
    "argument-hint": { expected: "text in quotes", accepts: (value) => string.accepts(value) || isNull(value) },
    "allowed-tools": {
      expected: "a string or a list of strings",
      accepts: (value) => (value.type === "list" ? value.items : [value]).every(string.accepts),
    },
    "user-invocable": boolean,
    "disable-model-invocation": boolean,
  },
  ignored: ["model", "effort", "context", "agent"],
  editor: { name: "VS Code", ignored: ["model", "allowed-tools"], namesByFolder: true },
};

export const SKILL_FOLDERS = { "copilot.skills": FOLDER };
export const SKILL_TYPE = skillType(FOLDER, [COPILOT]);
export const locateSkill = skillLocator(SKILL_FOLDERS, [COPILOT]);
