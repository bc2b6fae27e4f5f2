import { addDetail, addPlace, type Failure } from "../failure.ts";
import type { Format } from "../reader.ts";

// PLACEHOLDER
export const pytest: Format = { name: "pytest", opens: /(?!)/, reader: () => ({ read: () => false }) };

/** A pytest traceback repeats the test's source. Keep only the error lines and the source locations. */
export function addTracebackLine(failure: Failure | undefined, text: string, at?: number): void {
  if (text.startsWith("E ") || /^\S+\.py:\d+: \w+$/.test(text)) addDetail(failure, text, at);
  else if (/^\S+\.py:\d+:/.test(text)) addPlace(failure, text);
}
