import * as z from "zod";

const verdict = z
  .object({ approved: z.boolean(), issues: z.array(z.string().trim().min(1)) })
  // An approval that lists what blocks a merge, or a refusal with no reason, says nothing that can be acted on.
  .refine(({ approved, issues }) => approved === (issues.length === 0));

export type ReviewVerdict = z.infer<typeof verdict>;

/** The JSON object that ends a reviewer's answer. One that it merely quoted on the way does not count. */
export function reviewVerdictIn(answer: string): ReviewVerdict | undefined {
  const text = answer
    .trim()
    .replace(/(?<!`)`+$/, "")
    .trimEnd()
    .slice(-32_000);
  for (const { index } of [...text.matchAll(/\{/g)].reverse().slice(0, 200)) {
    try {
      return verdict.safeParse(JSON.parse(text.slice(index))).data;
    } catch {
      // This brace is inside the object, so its start is further back.
    }
  }
  return undefined;
}
