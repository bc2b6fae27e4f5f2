import { tokensPerCall } from "./script.ts";
import { namedByType, textOf, type WireFormat } from "./wire-format.ts";

const errorTypes: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** Spoken by claude and opencode. */
export const anthropicMessages: WireFormat = {
  name: "anthropic-messages",
  path: /\/messages$/,

  read({ body }) {
    const contents: any[] = body.messages.filter((turn: any) => turn.role === "user").map((turn: any) => turn.content);
    const results = contents.flat().filter((part) => part.type === "tool_result");
    return {
      model: body.model,
      prompt: contents.map(textOf).join("\n"),
      tools: (body.tools ?? []).map((tool: any) => tool.name),
      toolResults: results.map((result) => textOf(result.content)),
    };
  },

  answer(answer, { serial, body }) {
    const { input, cached, output } = answer.usage ?? tokensPerCall;
    const usage = {
      input_tokens: input,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: 0,
      output_tokens: output,
    };
    const envelope = { id: `msg_${serial}`, type: "message", role: "assistant", model: body.model, usage };
    const { whole, emptied, delta, stop_reason } =
      "tool" in answer
        ? {
            whole: { type: "tool_use", id: `toolu_${serial}`, name: answer.tool, input: answer.input },
            emptied: { input: {} },
            delta: { type: "input_json_delta", partial_json: JSON.stringify(answer.input) },
            stop_reason: "tool_use",
          }
        : {
            whole: { type: "text", text: answer.text },
            emptied: { text: "" },
            delta: { type: "text_delta", text: answer.text },
            stop_reason: "end_turn",
          };
    if (!body.stream) return { json: { ...envelope, content: [whole], stop_reason } };
    const times = ("tool" in answer && answer.times) || 1;
    const blocks = Array.from({ length: times }, (_, index) => [
      {
        type: "content_block_start",
        index,
        content_block: { ...whole, ...emptied, ...(index > 0 && { id: `${whole.id}_${index}` }) },
      },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ]);
    return namedByType([
      { type: "message_start", message: { ...envelope, content: [] } },
      ...blocks.flat(),
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: usage.output_tokens } },
      { type: "message_stop" },
    ]);
  },

  errorBody: ({ status, code }, message) => ({
    type: "error",
    error: { type: code ?? errorTypes[status] ?? "api_error", message },
  }),
};
