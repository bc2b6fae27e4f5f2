import { tokensPerCall } from "./script.ts";
import { textOf, type WireFormat } from "./wire-format.ts";

const errorCodes: Record<number, string> = { 401: "invalid_api_key", 429: "rate_limit_exceeded" };

/** Spoken by copilot with a key of one's own. */
export const openaiChat: WireFormat = {
  name: "openai-chat",
  path: /\/chat\/completions$/,

  read({ body }) {
    const saidBy = (role: string): string[] =>
      body.messages.filter((turn: any) => turn.role === role).map((turn: any) => textOf(turn.content));
    return {
      model: body.model,
      prompt: saidBy("user").join("\n"),
      tools: (body.tools ?? []).map((tool: any) => (tool.function ?? tool.custom).name),
      toolResults: saidBy("tool"),
    };
  },

  answer(answer, { serial, body }) {
    const { input, cached, output } = answer.usage ?? tokensPerCall;
    const usage = {
      prompt_tokens: input + cached,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens: output,
      total_tokens: input + cached + output,
    };
    const message: Record<string, unknown> = { role: "assistant", content: "text" in answer ? answer.text : null };
    if ("tool" in answer) {
      const called = { name: answer.tool, arguments: JSON.stringify(answer.input) };
      message.tool_calls = [{ index: 0, id: `call_${serial}`, type: "function", function: called }];
    }
    const finish_reason = "tool" in answer ? "tool_calls" : "stop";
    const completion = (choice: object) => ({
      id: `chatcmpl-${serial}`,
      object: body.stream ? "chat.completion.chunk" : "chat.completion",
      created: Math.floor(Date.now() / 1000),
      model: body.model,
      choices: [{ index: 0, ...choice }],
    });
    if (!body.stream) return { json: { ...completion({ message, finish_reason }), usage } };
    const chunks = [completion({ delta: message }), { ...completion({ delta: {}, finish_reason }), usage }, "[DONE]"];
    return { events: chunks.map((data) => ({ data })) };
  },

  errorBody({ status, code = errorCodes[status] ?? "server_error" }, message) {
    return { error: { type: code, code, message } };
  },
};
