import type { Answer, ModelRequest, Refuse } from "./script.ts";

export interface ServerEvent {
  event?: string;
  data: object | string;
}

export type Reply = { json: object } | { events: ServerEvent[] };

export interface Call {
  /** Unique on this server, for the ids that the answer needs. */
  serial: number;
  path: string;
  body: any;
}

export interface WireFormat {
  name: ModelRequest["format"];
  path: RegExp;
  read(call: Call): Pick<ModelRequest, "model" | "prompt" | "tools" | "toolResults">;
  answer(answer: Answer, call: Call): Reply;
  errorBody(refusal: Refuse, message: string): object;
}

/** Every format lets content be a string or a list of parts, of which some hold text. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => part.text ?? []).join("\n");
}

export function namedByType(events: { type: string; [field: string]: unknown }[]): Reply {
  return { events: events.map((data) => ({ event: data.type, data })) };
}
