import type { Immutable } from "immer";
import * as z from "zod";
import { seenTestsSchema } from "./census-format.ts";
import { editSchema, objectId } from "./edit-format.ts";

/** Our latest merge of the base. */
const baseMergeSchema = z.object({
  commit: objectId,
  /** The head before it. */
  from: objectId,
  /** What the merge replaced in the ledger. It is kept until the round's result is published, so that it can be undone. */
  replaced: z
    .object({
      mergeBase: objectId.optional(),
      conflicts: z.array(z.string()),
      unapproved: z.array(editSchema),
      seenTests: seenTestsSchema.optional(),
    })
    .optional(),
});

/** What a task on GitHub knows of its branch, its gate and its workflow. */
export const hostedSchema = z.object({
  baseMerge: baseMergeSchema.optional(),
  /** The commits whose gate may still say that a round is running. */
  pendingGates: z.array(objectId).default([]),
  /** Our commits that put the agents' work back on a branch which a bot had recreated. */
  carriedOver: z.array(objectId).default([]),
  /** The latest work that was taken off the head and kept under a ref of its own, and the task's last round by then. */
  setAside: z.object({ commit: objectId, round: z.int() }).optional(),
  /** A head that GitHub takes only once the base is merged into it, which the next round does. */
  awaitsBase: objectId.optional(),
  /** The commit at which the pull request was merged. The task has no work ref from then on. */
  mergedHead: objectId.optional(),
  /** Whether the head had work that the merge lacks. */
  hasUnmergedWork: z.boolean().optional(),
  /** The inputs of these names, as the prepare job had them. */
  bots: z.array(z.string()).default([]),
  signCommits: z.boolean().optional(),
});

export type Hosted = Immutable<z.infer<typeof hostedSchema>>;
