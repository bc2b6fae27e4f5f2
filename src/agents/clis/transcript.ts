import * as z from "zod";

export const amount = z.number().nonnegative();

export interface Tokens {
  /** Cached ones included. */
  input: number;
  output: number;
}

export interface Refusal {
  kind: "outage" | "quota" | "key";
  status?: number;
  /** How many calls in a row were refused. */
  tries: number;
}

/** What a CLI's events add up to. Its size does not grow with their number. */
export class Transcript {
  message = "";
  /** For a CLI that sends one message as several events. */
  messageId?: string;
  costUsd?: number;
  tokens?: Tokens;
  /** It hit a cap of its own before it was done. */
  cutOff = false;
  /** The CLI's own words for its last error. */
  error?: string;
  /** Set while the last call to the model stands refused. */
  refusal?: Refusal;
  everAnswered = false;

  answered(): void {
    this.everAnswered = true;
    this.refusal = undefined;
    this.error = undefined;
  }

  /** With no `kind`, the call failed in some ordinary way. */
  refused(kind: Refusal["kind"] | undefined, status?: number | null, tries = (this.refusal?.tries ?? 0) + 1): void {
    this.refusal = kind && { kind, status: status ?? undefined, tries };
  }

  used(more: Tokens): void {
    this.tokens = totalOf([this.tokens ?? [], more].flat());
  }
}

export function totalOf(parts: Tokens[]): Tokens {
  const sum = (kind: keyof Tokens) => parts.reduce((total, part) => total + part[kind], 0);
  return { input: sum("input"), output: sum("output") };
}

export function kindOfStatus(status: number | null | undefined): Refusal["kind"] | undefined {
  if (!status) return undefined;
  if (status === 401 || status === 403) return "key";
  if (status === 402 || status === 429) return "quota";
  return status === 408 || status >= 500 ? "outage" : undefined;
}
