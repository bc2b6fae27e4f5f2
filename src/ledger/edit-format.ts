import * as z from "zod";

export const objectId = z.string().regex(/^[0-9a-f]{40,64}$/);

/** A file in a tree. Null is an absent file. */
export const entry = z.object({ mode: z.string(), id: objectId }).nullable();

export const originSchema = z.object({
  /** A merge of the base counts as a person's edit. */
  by: z.enum(["agent", "person"]),
  /** The number of the task's latest round at the time. */
  round: z.int().nonnegative(),
  /** Whether the agent was retrying after an attempt that had failed a check. */
  isRetry: z.boolean().optional(),
});

/** An agent's edit to a test, a setting, a rule or source code. */
export const editSchema = z.object({
  path: z.string(),
  /** Format 1 lacks the kind "source"; see additions.ts. */
  kind: z.enum(["rule", "test", "setting", "source"]),
  /** The file before the agent's first edit. */
  reference: entry,
  versions: z.array(entry),
  /** For source only: where each of `versions` came from. */
  origins: z.array(originSchema).optional(),
  /** For source that people have edited since: `reference` as it was before it took in their edits. */
  firstReference: entry.optional(),
});
