import * as z from "zod";

/** The part of a response that its cost is worked out from, with the provider's own field names. */
export interface Report {
  model?: string;
  usage: Record<string, unknown>;
  /** Such as "priority" or "flex", which have prices of their own. */
  serviceTier?: string;
}

/** Where one provider's API puts the usage in a response, and how it ends a stream. */
export interface WireFormat {
  /** How the price list names this format, and the field under which it expects the usage. */
  listedAs: { provider: string; flavor: string; field: string };
  /** Reads a whole response, or one event of a stream. */
  report: z.ZodType<Report>;
  /** Matches the event that ends an answer. */
  lastEvent: RegExp;
}

const usage = z.record(z.string(), z.unknown());
const name = z.string().optional().catch(undefined);

const plainReport = z
  .object({ model: name, usage, service_tier: name })
  .transform(({ service_tier, ...report }) => ({ ...report, serviceTier: service_tier }));

export const anthropicMessages: WireFormat = {
  listedAs: { provider: "anthropic", flavor: "default", field: "usage" },
  // A stream's first event has the input tokens, inside `message`. A later one has the output tokens.
  report: z.union([z.object({ message: plainReport }).transform(({ message }) => message), plainReport]),
  lastEvent: /"type"\s*:\s*"message_stop"/,
};

export const openaiResponses: WireFormat = {
  listedAs: { provider: "openai", flavor: "responses", field: "usage" },
  report: z.union([z.object({ response: plainReport }).transform(({ response }) => response), plainReport]),
  lastEvent: /"type"\s*:\s*"response\.(completed|incomplete)"/,
};

/** Groq may put a stream's usage in a field of its own. */
const groqReport = z
  .object({ model: name, x_groq: z.object({ usage }) })
  .transform(({ model, x_groq }) => ({ model, ...x_groq }));

/** xAI bills reasoning as output, but counts it only in the total. */
function withReasoning(report: Report): Report {
  const { prompt_tokens: input, completion_tokens: output, total_tokens: total } = report.usage;
  const beyondInput = Number(total) - Number(input);
  return beyondInput > Number(output)
    ? { ...report, usage: { ...report.usage, completion_tokens: beyondInput } }
    : report;
}

export const openaiChat: WireFormat = {
  listedAs: { provider: "openai", flavor: "chat", field: "usage" },
  report: z.union([plainReport, groqReport]).transform(withReasoning),
  lastEvent: /^\[DONE\]|"finish_reason"\s*:\s*"/,
};

export const gemini: WireFormat = {
  listedAs: { provider: "google", flavor: "default", field: "usageMetadata" },
  report: z
    .object({ modelVersion: name, usageMetadata: usage })
    .transform(({ modelVersion, usageMetadata }) => ({ model: modelVersion, usage: usageMetadata })),
  lastEvent: /"(finishReason|blockReason)"\s*:\s*"/,
};
