// The floor with our parsers in place of the idle one: what the parsing libraries cost before any rule runs.
import agentConfig from "eslint-plugin-agent-config";
import { JSON_FILES, MARKDOWN } from "./files.js";
import floor from "./floor.js";

export default [
  ...floor,
  { files: MARKDOWN, languageOptions: { parser: agentConfig.parsers.frontmatter } },
  { files: JSON_FILES, languageOptions: { parser: agentConfig.parsers.json } },
];
