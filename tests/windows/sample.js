/** The faulty file for the jobs that take one, with a space and other scripts in its name, and CRLF. */
export const SAMPLE = {
  path: "sample/.claude/agents/レビュー é.md",
  text: "---\r\nname: reviewer\r\ndescription: Reviews code\r\nmodel: opsu\r\n---\r\nThe prompt.\r\n",
};
