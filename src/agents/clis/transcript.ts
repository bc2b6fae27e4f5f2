import * as z from "zod";

export const amount = z.number().nonnegative();

export interface Tokens {
  /** Includes cached tokens. */
  input: number;
  output: number;
}

export interface Refusal {
  kind: "outage" | "quota" | "key";
  status?: number;
  /** How many calls in a row were refused. */
  tries: number;
}

/** A running summary of a CLI's events. It stays the same size however many events there are. */
export class Transcript {
  message = "";
  /** For a CLI that sends one message as several events. */
  messageId?: string;
  costUsd?: number;
  tokens?: Tokens;
  /** Whether the CLI stopped early at one of its own limits, such as turns or dollars. */
  cutOff = false;
  /** The CLI's own words for its last error. */
  error?: string;
  /** Set if the provider refused the most recent call to the model. */
  refusal?: Refusal;
  everAnswered = false;

  answered(): void {
    this.everAnswered = true;
    this.refusal = undefined;
    this.error = undefined;
  }

  /** Records a failed call. Without a `kind`, it was an ordinary error and not a refusal. */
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
