import * as z from "zod";
import { parseJson } from "../text/json.ts";

const verdict = z
  .object({ approved: z.boolean(), issues: z.array(z.string().trim().min(1)) })
  // An approval must list no issues, and a rejection must list at least one. Anything else is no usable verdict.
  .refine(({ approved, issues }) => approved === (issues.length === 0));

/** Reads the JSON object at the very end of a reviewer's answer. An object quoted earlier does not count. */
export function reviewVerdictIn(answer: string): z.output<typeof verdict> | undefined {
  const text = answer
    .trim()
    .replace(/(?<!`)`+$/, "")
    .trimEnd()
    .slice(-32_000);
  for (const { index } of [...text.matchAll(/\{/g)].reverse().slice(0, 200)) {
    // If this is not JSON, the brace is nested in the object. Try the one before it.
    const object = parseJson(text.slice(index));
    if (object) return verdict.safeParse(object).data;
  }
  return undefined;
}
