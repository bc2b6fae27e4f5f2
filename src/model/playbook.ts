export interface Skill {
  name: string;
  /** Markdown, without its front matter. */
  text: string;
  /** The file that it came from, or "bundled". */
  from: string;
}

export interface Validator {
  tool: string;
  from: string;
  timeoutMs: number;
  checks: { name: string; required: boolean }[];
  /** Absent for a bundled one. `files` are the script and its neighbours, in base64, so that none is read from the tree. */
  script?: { name: string; files: Record<string, string> };
}

/** A loop that another one starts. */
export interface NextLoop {
  name: string;
  requiresBase: boolean;
  /** Why it cannot be loaded, if it cannot. */
  problem?: string;
}

/** The part of a loop that makes it a stage among others. */
export interface Playbook {
  /** The loop file, or "bundled". */
  from: string;
  /** Those that start an agent, in order. With none, the loop only judges. */
  skills: Skill[];
  validators: Validator[];
  humanGate: boolean;
  warnOnOptionalFailure: boolean;
  failureEndsTask: boolean;
  next: Partial<Record<"success" | "warning" | "failure", NextLoop>>;
  requiresBase: boolean;
  /** `branch_base` of .dmx/config.md. */
  baseBranch?: string;
  /** Set if the loop works through a plan. `source` is a file or "issue"; `at` is where it was asked for. */
  plan?: { source?: string; at: string };
  /** Its agent writes the spec or the plan, so a frozen plan is not protected from it. */
  writesPlan: boolean;
}

/** Why a plan says that an open item is not to be built. A "waiting" item needs a deferred or a blocked one. */
export const REASONS_TO_LEAVE_OUT = ["optional", "deferred", "blocked", "cancelled", "waiting"] as const;

/** One entry of a plan, as written. */
export interface PlannedItem {
  /** From 1, in file order. */
  number: number;
  title: string;
  /** Whatever else was written under it. */
  detail: string;
  phase?: string;
  check?: string;
  needs: number[];
  /** Lower goes first. Without one, file order decides. */
  priority?: number;
  /** Whether it is marked as done, along with every sub-task that is not optional. */
  ticked: boolean;
  /** The lines of `detail` that are sub-tasks still to be done. Absent if there are none. */
  openSubtasks?: string[];
  leftOut?: (typeof REASONS_TO_LEAVE_OUT)[number];
}
