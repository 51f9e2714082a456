// The route that parses the whole Markdown, with one rule that parses the frontmatter.
import markdown from "@eslint/markdown";
import { parseDocument } from "yaml";
import { MARKDOWN } from "./files.js";

const frontmatter = {
  create: (context) => ({
    yaml(node) {
      if (parseDocument(node.value).errors.length > 0) context.report({ node, message: "Invalid YAML." });
    },
  }),
};

export default [
  {
    files: MARKDOWN,
    plugins: { markdown, bench: { rules: { frontmatter } } },
    language: "markdown/commonmark",
    languageOptions: { frontmatter: "yaml" },
    rules: { "bench/frontmatter": "error" },
  },
];
