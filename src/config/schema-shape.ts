import * as z from "zod";

type Schema = z.core.$ZodType;

/** The schemas that a written value may match, with unions and wrappers such as `.optional()` opened up. */
export function branchesOf(schema: Schema | undefined): Schema[] {
  if (!schema) return [];
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "union") return def.options.flatMap(branchesOf);
  if (def.type === "pipe") return branchesOf(def.in instanceof z.ZodTransform ? def.out : def.in);
  if (def.type === "lazy") return branchesOf(def.getter());
  return "innerType" in def ? branchesOf(def.innerType) : [schema];
}

export function isNullable(schema: Schema | undefined): boolean {
  return schema instanceof z.ZodOptional ? isNullable(schema.unwrap()) : schema instanceof z.ZodNullable;
}

/** Picks the zod issue to show. For a union, it prefers the branch whose shape fits the value. */
export function mainIssue(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue {
  const [issue] = issues;
  if (!issue) throw new Error("A failed parse reported no issue");
  if (issue.code !== "invalid_union") return issue;
  const inner = issue.errors.map(mainIssue).find((candidate) => candidate.path.length > 0 || !isWrongShape(candidate));
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

export function isWrongShape(issue: z.core.$ZodIssue): boolean {
  return issue.code === "invalid_type" || issue.code === "invalid_union";
}
