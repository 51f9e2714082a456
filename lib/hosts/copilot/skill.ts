// How Copilot CLI 1.0.102 and VS Code 1.148 read a skill.
import { all, anything, boolean, string, stringWhere } from "../../document/shape.js";
import { isNull, oneOrMany } from "../../document/values.js";
import { CLAUDE_SKILLS, skillLocator } from "../../model/skills/places.js";
import { skillKind } from "../../model/skills/read.js";
import { STRICT_SKILL, type SkillReader } from "../../model/skills/reader.js";
import { CLI, VSCODE } from "./readers.js";

const FOLDER = ".github/skills";

export const SKILL_NAME = stringWhere(
  "up to 64 ASCII letters, digits, spaces and `-_.:`, with a letter or digit first",
  (name) => /^[A-Za-z\d][\w.: -]{0,63}$/u.test(name.trim()),
);

const SKILLS_IN_CLI: SkillReader = {
  ...CLI,
  depth: Infinity,
  stopsAtSkill: true,
  skipsDotFolders: true,
  required: [],
  values: {
    name: SKILL_NAME,
    description: stringWhere("text of at most 1,024 characters", ({ length }) => length <= 1024),
    "argument-hint": { expected: "text in quotes", accepts: (value) => string.accepts(value) || isNull(value) },
    "allowed-tools": {
      expected: "a string or a list of strings",
      accepts: (value) => oneOrMany(value).every(string.accepts),
    },
    "user-invocable": boolean,
    "disable-model-invocation": boolean,
  },
  ignored: ["model", "effort", "context", "agent"],
};

export const SKILLS_IN_VSCODE: SkillReader = {
  ...VSCODE,
  isLenient: true,
  depth: 1,
  skipsDotFolders: true,
  required: [],
  values: all("argument-hint user-invocable disable-model-invocation context", anything),
  ignored: ["model", "allowed-tools"],
};

const readers = [SKILLS_IN_CLI, SKILLS_IN_VSCODE];

export const SKILL_FOLDERS = { "copilot.skills": FOLDER };
export const COPILOT_SKILLS = skillKind(FOLDER, STRICT_SKILL, readers);
export const locateSkill = skillLocator({ folders: SKILL_FOLDERS, readers, guestIn: [CLAUDE_SKILLS] });
