import { z } from "zod";

/** What the driver tells the jobs that it starts in the scratch repository. */
export const probeContext = z.object({
  /** Unique to one first real run. */
  id: z.string(),
  defaultBranch: z.string(),
  /** The commit that set the repository up. */
  head: z.string(),
  /** Its parent, which has a version of witness.yml that no branch has. */
  behind: z.string(),
  issue: z.number(),
  imageIssue: z.number().optional(),
  /** For the late probes: an open pull request, and a workflow run that has ended. */
  pull: z.number().optional(),
  endedRun: z.number().optional(),
});

export type ProbeContext = z.infer<typeof probeContext>;

export const WITNESS = "witness.yml";

/** The texts of the review that the driver submits. The witness job looks for them in its event. */
export const REVIEW_TEXT = "A review by the first real run";
export const INLINE_TEXT = "An inline comment by the first real run";
