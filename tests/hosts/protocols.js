// The wire formats of the model APIs. `read` gives a request's model, effort, tool names and last tool result. `reply`
// gives the events that make a tool call, or that end the turn.
const DONE = "Done.";

export const anthropicMessages = {
  path: /\/v1\/messages(?:\?|$)/u,
  read({ model, output_config, tools = [], messages }) {
    const result = messages.flatMap(({ content }) => content).findLast(({ type }) => type === "tool_result");
    return {
      model,
      effort: output_config?.effort,
      tools: tools.map(({ name }) => name),
      result: result && { text: JSON.stringify(result.content), isError: result.is_error === true },
    };
  },
  reply(call, { id, model }) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const block = call
      ? { type: "tool_use", id: `toolu_${id}`, name: call.name, input: {} }
      : { type: "text", text: "" };
    const delta = call
      ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
      : { type: "text_delta", text: DONE };
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

export const geminiContent = {
  path: /:streamGenerateContent/u,
  read({ tools = [], contents }, url) {
    const result = contents.flatMap(({ parts }) => parts).findLast((part) => part.functionResponse);
    return {
      model: /\/v1beta\/(?:models\/)?(.*):/u.exec(decodeURIComponent(url))[1],
      tools: tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
      result: result && { text: JSON.stringify(result.functionResponse.response) },
    };
  },
  reply(call) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: DONE };
    const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata }];
  },
};

export const openaiChat = {
  path: /\/chat\/completions$/u,
  read({ model, reasoning_effort, tools = [], messages }) {
    const result = messages.findLast(({ role }) => role === "tool");
    return {
      model,
      effort: reasoning_effort,
      tools: tools.map((tool) => tool[tool.type].name),
      result: result && { text: result.content },
    };
  },
  reply(call, { id, model }) {
    const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
    const delta = call
      ? { tool_calls: [{ index: 0, id: `call_${id}`, type: "function", function: called }] }
      : { content: DONE };
    const choice = { index: 0, delta: { role: "assistant", ...delta }, finish_reason: call ? "tool_calls" : "stop" };
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    return [{ id: `chat_${id}`, object: "chat.completion.chunk", model, choices: [choice], usage }, "[DONE]"];
  },
};

/** A tool may be a namespace of tools, or a script runner that lists its own under headings. */
function namesIn(tool) {
  if (tool.tools) return tool.tools.flatMap(namesIn);
  const inner = tool.name === "exec" ? tool.description.matchAll(/^### `?(\w+)/gmu) : [];
  return [tool.name ?? tool.type, ...Array.from(inner, ([, name]) => name)];
}

export const openaiResponses = {
  path: /\/responses$/u,
  read({ model, reasoning, tools = [], input }) {
    const result = input.findLast(({ type }) => type === "function_call_output");
    return {
      model,
      effort: reasoning?.effort,
      tools: [...tools, ...input.flatMap((item) => item.tools ?? [])].flatMap(namesIn),
      result: result && { text: JSON.stringify(result.output) },
    };
  },
  reply(call, { id }) {
    const { name, namespace, input } = call ?? {};
    // A tool such as `apply_patch` takes plain text.
    const called =
      typeof input === "string"
        ? { type: "custom_tool_call", input }
        : { type: "function_call", arguments: JSON.stringify(input) };
    const item = call
      ? { ...called, call_id: `call_${id}`, name, namespace }
      : { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text: DONE }] };
    const response = { id: `resp_${id}`, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", item },
      { type: "response.completed", response },
    ];
  },
};
