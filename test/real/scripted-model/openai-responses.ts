import { openaiChat } from "./openai-chat.ts";
import { type Answer, tokensPerCall } from "./script.ts";
import { namedByType, textOf, type WireFormat } from "./wire-format.ts";

function outputItem(answer: Answer, serial: number): object {
  if ("text" in answer) {
    return { type: "message", role: "assistant", content: [{ type: "output_text", text: answer.text }] };
  }
  const call = { call_id: `call_${serial}`, name: answer.tool };
  return typeof answer.input === "string"
    ? { ...call, type: "custom_tool_call", input: answer.input }
    : { ...call, type: "function_call", arguments: JSON.stringify(answer.input) };
}

/** Spoken by codex. */
export const openaiResponses: WireFormat = {
  name: "openai-responses",
  path: /\/responses$/,

  read({ body }) {
    const items: any[] = typeof body.input === "string" ? [{ role: "user", content: body.input }] : body.input;
    // For some models codex lists its tools in an input item, not beside the input.
    const tools: any[] = [body, ...items].flatMap((holder) => holder.tools ?? []);
    return {
      model: body.model,
      prompt: items.flatMap((item) => (item.role === "user" ? textOf(item.content) : [])).join("\n"),
      tools: tools.flatMap((tool) => tool.tools ?? tool).map((tool) => tool.name ?? tool.type),
      toolResults: items.filter((item) => item.type?.endsWith("_call_output")).map((item) => textOf(item.output)),
    };
  },

  answer(answer, { serial, body }) {
    const { input, cached, output } = answer.usage ?? tokensPerCall;
    const item = { id: `item_${serial}`, ...outputItem(answer, serial) };
    const usage = {
      input_tokens: input + cached,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input + cached + output,
    };
    const response = { id: `resp_${serial}`, status: "completed", output: [item], usage };
    if (!body.stream) return { json: response };
    return namedByType([
      { type: "response.created", response: { id: response.id } },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response },
    ]);
  },

  errorBody: openaiChat.errorBody,
};
