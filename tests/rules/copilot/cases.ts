export const AGENT = ".github/agents/probe.agent.md";
export const PROMPT = ".github/prompts/probe.prompt.md";
export const INSTRUCTIONS = ".github/instructions/probe.instructions.md";

export const VSCODE = "target: vscode";
export const CLI = "target: github-copilot";
export const CLI_SKIPS = "Copilot CLI skips this agent";

export const block = (...lines) => ["---", ...lines, "---", "The prompt.", ""].join("\n");
export const agent = (...lines) => block("description: d", "model: claude-haiku-5.5", ...lines);

/** Marks the closing fence, where a fault of the whole file is reported. */
export const atFence = (code) => code.replace("\n---\n", "\n«---»\n");

const rewrite = (code, text) => code.replace(/«.*»/su, () => text);

export const accepts = (code, rest = {}) => ({ name: JSON.stringify([code.slice(0, 200), rest]), code, ...rest });

/** A case with one error. `fix`, `replace` and `pin` give what takes the marked text's place, and `as` names the suggestion. */
export function reports(code, messageId, data, { fix, replace, as = "replace", pin, suggestions, ...rest } = {}) {
  const [replacement, written = replacement] = [replace].flat();
  const error = {
    messageId,
    data,
    suggestions:
      suggestions ??
      pin?.map((model) => ({
        messageId: "pin",
        data: { model },
        output: rewrite(code, model.includes(" ") ? `"${model}"` : model),
      })) ??
      (replace ? [{ messageId: as, data: { replacement }, output: rewrite(code, written) }] : []),
  };
  return { ...accepts(code, rest), errors: [error], ...(fix !== undefined && { output: rewrite(code, fix) }) };
}

/** A case for `no-partial-support`, in which only the CLI or only VS Code suffers. */
export const inCli = (code, finding, rest) => reports(code, "someReaders", { finding, others: "VS Code" }, rest);
export const inVsCode = (code, finding, rest) => reports(code, "someReaders", { finding, others: "Copilot CLI" }, rest);

export const removing = (key, output) => ({ suggestions: [{ messageId: "remove", data: { key }, output }] });
