// Projects in which one kind of file grows with `count`. Every other entry has a fault, since findings cost time too.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index, index % 2 === 1));
const lines = (count, make) => `${times(count, make).join("\n")}\n`;
const keyed = (count, make) => Object.fromEntries(times(count, make));
const json = (value) => JSON.stringify(value, null, 2);

const command = (index, isFaulty) => (isFaulty ? `./gone-${index}.sh` : `echo ${index}`);
const groups = (count, tool) =>
  times(count, (index, isFaulty) => ({
    matcher: isFaulty ? `${tool.toUpperCase()}|Tool${index}` : tool,
    hooks: [{ type: "command", command: command(index, isFaulty) }],
  }));
const handlers = (count, key) =>
  times(count, (index, isFaulty) => ({ type: "command", [key]: command(index, isFaulty) }));
const servers = (count) =>
  keyed(count, (index, isFaulty) => [`server-${index}`, { command: "npx", [isFaulty ? "arg" : "args"]: ["server"] }]);
const prose = (count) =>
  lines(count, (index, isFaulty) => (isFaulty ? `Read @docs/${index}.md or [this](${index}.md).\n` : "Be brief.\n"));

export const GROWING = {
  "Claude Code's hooks": (count) => ({
    ".claude/settings.json": json({ hooks: { PreToolUse: groups(count, "Bash") } }),
  }),
  "Gemini CLI's hooks": (count) => ({
    ".gemini/settings.json": json({ hooks: { BeforeTool: groups(count, "read_file") } }),
  }),
  "Codex's hooks": (count) => ({ ".codex/hooks.json": json({ hooks: { PreToolUse: groups(count, "Bash") } }) }),
  "Copilot's hooks": (count) => ({
    ".github/hooks/all.json": json({ version: 1, hooks: { preToolUse: handlers(count, "bash") } }),
  }),
  "Cursor's hooks": (count) => ({
    ".cursor/hooks.json": json({ version: 1, hooks: { beforeShellExecution: handlers(count, "command") } }),
  }),
  "servers in .mcp.json": (count) => ({ ".mcp.json": json({ mcpServers: servers(count) }) }),
  "Gemini CLI's servers": (count) => ({ ".gemini/settings.json": json({ mcpServers: servers(count) }) }),
  "VS Code's servers": (count) => ({ ".vscode/mcp.json": json({ servers: servers(count) }) }),
  "Cursor's servers": (count) => ({ ".cursor/mcp.json": json({ mcpServers: servers(count) }) }),
  "OpenCode's servers": (count) => ({
    "opencode.json": json({
      mcp: keyed(count, (index, isFaulty) => [`s${index}`, { type: "local", command: isFaulty ? "npx" : ["npx"] }]),
    }),
  }),
  "Codex's servers": (count) => ({
    ".codex/config.toml": lines(
      count,
      (index, isFaulty) => `[mcp_servers.s${index}]\ncommand = "npx"\n${isFaulty ? "arg" : "args"} = ["server"]`,
    ),
  }),
  "Claude Code's permissions": (count) => ({
    ".claude/settings.json": json({
      permissions: {
        allow: times(count / 2, (index) => `Bash(tool-${index} run *)`),
        deny: times(count / 2, (index, isFaulty) => (isFaulty ? `Bash(tool-${index} *)` : `Read(./key-${index})`)),
      },
    }),
  }),
  "Cursor's permissions": (count) => ({
    ".cursor/cli.json": json({
      permissions: { allow: [], deny: times(count, (index, isFaulty) => `${isFaulty ? "Bash" : "Shell"}(t${index})`) },
    }),
  }),
  "Gemini CLI's policies": (count) => ({
    ".gemini/policies/all.toml": lines(
      count,
      (index, isFaulty) =>
        `[[rule]]\ntoolName = "${isFaulty ? "Bash" : "run_shell_command"}"\ncommandPrefix = "tool-${index}"\ndecision = "deny"\npriority = 1`,
    ),
  }),
  "Codex's rules": (count) => ({
    ".codex/rules/all.rules": lines(
      count,
      (index, isFaulty) => `prefix_rule(pattern = ["tool-${index}${isFaulty ? " run" : ""}"], decision = "forbidden")`,
    ),
  }),
  "a Gemini CLI command": (count) => ({
    ".gemini/commands/long.toml": `prompt = """\n${lines(count, (index, isFaulty) => (isFaulty ? `$ARGUMENTS @{${index}.md}` : "!{git diff} {{args}}"))}"""\n`,
  }),
  "Gemini CLI commands": (count) =>
    keyed(count, (index, isFaulty) => [`.gemini/commands/c${index}.toml`, `${isFaulty ? "promt" : "prompt"} = "Go"\n`]),
  "an instruction file": (count) => ({ "CLAUDE.md": prose(count), "GEMINI.md": prose(count) }),
  "imported files": (count) => ({
    "CLAUDE.md": lines(count, (index) => `@docs/${index}.md\n`),
    ...keyed(count, (index, isFaulty) => [`docs/${index}.md`, isFaulty ? "@gone.md\n" : "Be brief.\n"]),
  }),
  "instruction files": (count) => ({
    "CLAUDE.md": "Be brief.\n",
    ".codex/config.toml": "",
    ...keyed(count, (index, isFaulty) => [`p${index}/${isFaulty ? "AGENTS" : "CLAUDE"}.md`, prose(2)]),
  }),
  "Claude Code's rules": (count) =>
    keyed(count, (index, isFaulty) => [
      `.claude/rules/${index}.md`,
      `---\n${isFaulty ? "globs" : "paths"}: src/${index}/**\n---\n${prose(2)}`,
    ]),
  "Cursor's rules": (count) =>
    keyed(count, (index, isFaulty) => [
      `.cursor/rules/${index}.${isFaulty ? "md" : "mdc"}`,
      `---\nglobs: src/${index}/**\n---\n${prose(2)}`,
    ]),
  "rules that no host loads": (count) =>
    keyed(count, (index) => [`.${index % 2 ? "codex" : "gemini"}/rules/${index}.md`, `Rule ${index}.\n`]),
  ".cursorignore": (count) => ({
    ".cursorignore": lines(count, (index, isFaulty) => `${isFaulty ? "./" : ""}secret-${index}/`),
  }),
};
