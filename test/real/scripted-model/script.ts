/** One call to the model, in the same shape for every wire format. */
export interface ModelRequest {
  format: "anthropic-messages" | "openai-responses" | "openai-chat" | "gemini";
  model: string;
  /** Everything said in the user's role: the prompt, and whatever the agent CLI put around it. */
  prompt: string;
  /** The tools on offer. A call with none is the CLI's own business, such as finding a title. */
  tools: string[];
  /** What the tools have answered so far in this conversation. */
  toolResults: string[];
  apiKey: string | undefined;
  body: any;
}

export type Say = { text: string };
/** A string as `input` is for a free-form tool, such as codex's apply_patch. */
export type CallTool = {
  tool: string;
  input: Record<string, unknown> | string;
  /** How often the one answer makes this call, each with a result of its own. Only Anthropic's streams read it. */
  times?: number;
};
export type Refuse = { status: number; retryAfterSeconds?: number; code?: string };

export type Answer = (Say | CallTool) & {
  /** What the answer reports as used, in place of `tokensPerCall`. */
  usage?: typeof tokensPerCall;
  /** Whether the connection dies in the middle of the stream's first event. */
  breaksOff?: boolean;
};
export type Step = Answer | Refuse;

/**
 * The steps of one conversation, or a function that chooses them from the request. A conversation goes one step further
 * with each tool result, and the last step repeats. `[{ status: 401 }]` refuses every call.
 */
export type Script = Step[] | ((request: ModelRequest) => Step[]);

export function nextStep(script: Script, request: ModelRequest): Step {
  const steps = typeof script === "function" ? script(request) : script;
  const step = steps[Math.min(request.toolResults.length, steps.length - 1)];
  if (!step) throw new Error("the script has no step for this request; give it at least one");
  return request.tools.length === 0 && "tool" in step ? { text: "Scripted answer to a call with no tools." } : step;
}

/** What an answer reports as used, so that a test can work out the totals. `input` excludes `cached`. */
export const tokensPerCall = { input: 1000, cached: 200, output: 50 };
