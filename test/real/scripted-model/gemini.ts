import { tokensPerCall } from "./script.ts";
import { textOf, type WireFormat } from "./wire-format.ts";

const statusNames: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  429: "RESOURCE_EXHAUSTED",
};

export const gemini: WireFormat = {
  name: "gemini",
  path: /:(generateContent|streamGenerateContent)$/,

  read({ path, body }) {
    const parts: any[] = body.contents.flatMap((turn: any) => (turn.role === "model" ? [] : turn.parts));
    return {
      model: path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf(":")),
      prompt: textOf(parts),
      tools: (body.tools ?? []).flatMap((group: any) => group.functionDeclarations ?? []).map((tool: any) => tool.name),
      toolResults: parts.flatMap((part) =>
        part.functionResponse ? JSON.stringify(part.functionResponse.response) : [],
      ),
    };
  },

  answer(answer, { path }) {
    const { input, cached, output } = answer.usage ?? tokensPerCall;
    const part = "tool" in answer ? { functionCall: { name: answer.tool, args: answer.input } } : { text: answer.text };
    const data = {
      candidates: [{ index: 0, content: { role: "model", parts: [part] }, finishReason: "STOP" }],
      usageMetadata: {
        promptTokenCount: input + cached,
        cachedContentTokenCount: cached,
        candidatesTokenCount: output,
        totalTokenCount: input + cached + output,
      },
    };
    return path.endsWith(":streamGenerateContent") ? { events: [{ data }] } : { json: data };
  },

  errorBody: ({ status, code }, message) => ({
    error: { code: status, status: code ?? statusNames[status] ?? "UNAVAILABLE", message },
  }),
};
