import type { Immutable } from "immer";
import * as z from "zod";
import { SANDBOX_MODES } from "../model/loop.ts";
import { OUTCOMES } from "../model/outcome.ts";
import { REASONS_TO_LEAVE_OUT } from "../model/playbook.ts";
import { VERDICTS } from "../model/verdict.ts";
import type { censusSchema } from "./census-format.ts";
import { conversationSchema } from "./conversation.ts";
import { editSchema, entry, objectId, type originSchema } from "./edit-format.ts";
import { hostedSchema } from "./hosted.ts";

export const FORMAT = 1;

const time = z.iso.datetime();
const whole = z.int().nonnegative();

const finding = z.object({ path: z.string(), line: whole, message: z.string() });

/** A check's failing tests, split into those that the merge base had too and the others. The lists hold the first few. */
const againstBase = z.object({
  knownTests: z.array(z.string()),
  knownCount: whole,
  newTests: z.array(z.string()),
  /** Whether all its failures are known, and the run is otherwise whole. */
  isAllKnown: z.boolean(),
});

/** What a check's result means beside other runs. Not in format 1; see additions.ts. */
export const comparisonSchema = z.object({
  againstBase: againstBase.optional(),
  /** Its failures are all known, and do not keep the round from going on. Confirming decides whether a person is asked. */
  excused: z.boolean().optional(),
  /** For an item's own check: it passed before the work on that item too. */
  wasGreen: z.boolean().optional(),
  /** For a check that cannot run: it runs without the task's change, so the branch broke it and an agent may fix it. */
  runsOnBase: z.boolean().optional(),
});

export const checkResultSchema = z.object({
  name: z.string(),
  verdict: z.enum(VERDICTS),
  required: z.boolean(),
  durationMs: whole,
  /** A few words on how it ended, such as "exit 1". */
  note: z.string().optional(),
  /** Its part of the verdict report, unless it passed. */
  excerpt: z.string().optional(),
  /** Failing tests or errors, where the output's format is known. */
  failures: whole.optional(),
  /** The names of the first few of those tests. Not in format 1; see additions.ts. */
  failingTests: z.array(z.string()).optional(),
  findings: z.array(finding).optional(),
  signature: z.string().optional(),
  flaky: z.boolean().optional(),
  replayed: z.boolean().optional(),
  ...comparisonSchema.shape,
});

/** Holds on failures that were there before. "unproven" ones would be tolerated, if only the change were proven. */
export const HOLDS_ON_KNOWN_FAILURES = ["known", "unproven"] as const;

/** Something about a green head that a person must approve. Format 1 has only the first four kinds; see additions.ts. */
const hold = z.object({
  kind: z.enum(["tests", "census", "ignored", "rules", "shortcuts", "items", ...HOLDS_ON_KNOWN_FAILURES]),
  text: z.string(),
  detail: z.string(),
});

/** What the search for shortcuts found. The lists hold the first few, and the counts are of all. */
export const examinationSchema = z.object({
  shortcuts: z.array(z.object({ path: z.string(), line: whole, endLine: whole, code: z.string(), why: z.string() })),
  shortcutCount: whole,
  unexamined: z.array(z.object({ path: z.string(), cause: z.string() })),
  unexaminedCount: whole,
});

/** What the checks showed about a change. The lists hold the first few names. */
export const evidenceSchema = z.object({
  /**
   * Absent if the change is unproven. New tests fail on the old code, or do not even load there. Old tests, or whole
   * checks that name none, failed twice without the change.
   */
  provenBy: z.enum(["new-tests", "unloaded-tests", "old-tests", "checks"]).optional(),
  tests: z.array(z.string()),
  testCount: whole,
  knownFailures: z.array(z.string()),
  /** What the known failures may have kept from running. */
  notRun: z.array(z.string()).optional(),
  flaky: z.array(z.string()),
  /** How many of the plan's items were closed with no change. Absent if none was. */
  unchangedItems: whole.optional(),
});

const confirmation = z.object({
  holds: z.array(hold),
  /** The evidence in one sentence. */
  proof: z.string(),
  /** Absent if the first release confirmed the head. Not in format 1; see additions.ts. */
  evidence: evidenceSchema.optional(),
  changedTests: z.array(z.string()),
  diff: z.string(),
  suppressions: z.array(finding),
  /** Absent if there is nothing to show. Not in format 1; see additions.ts. */
  examination: examinationSchema.optional(),
  /** Whether there was a census of the tests. */
  counted: z.boolean(),
  sandboxed: z.boolean(),
});

const checkedTree = z.object({
  tree: objectId,
  checks: z.array(checkResultSchema),
  confirmation: confirmation.optional(),
});

/** Null when unknown. */
const spend = z.object({
  costUsd: z.number().nonnegative().nullable(),
  /** If the cost is unknown: the part of it that is known. Not in format 1; see additions.ts. */
  atLeastUsd: z.number().nonnegative().optional(),
  tokens: whole.nullable(),
});

/** An attempt's part in `tests.first`. Not in format 1; see additions.ts. */
export const testsFirstSchema = z.object({
  /** Its agent was to write failing tests, and nothing else. */
  writesTests: z.boolean().optional(),
  /** Present if it did: the tests that fail, and each file that agents had edited by then, as it was. */
  firstTests: z
    .object({ tests: z.array(z.string()), files: z.array(z.object({ path: z.string(), entry })) })
    .optional(),
});

/** Who made an attempt, beyond the agent's name. Not in format 1; see additions.ts. */
export const makerSchema = z.object({
  /** The model that the agent was told to use, if any. */
  model: z.string().optional(),
  /** Whether it is one of `agent.escalate`. */
  escalated: z.boolean().optional(),
});

const attempt = spend.extend({
  ...testsFirstSchema.shape,
  number: whole,
  startedAt: time,
  agent: z.string(),
  ...makerSchema.shape,
  /** The item that it worked on, and what its checks did to the plan. */
  item: whole.optional(),
  closed: z.boolean().optional(),
  reopened: z.array(whole).optional(),
  /** Absent while the agent runs. */
  work: z
    .object({
      /** The branch's head afterwards, which is the old one if nothing changed. */
      commit: objectId,
      tree: objectId,
      changedFiles: whole,
      ending: z.enum(["finished", "failed", "cut-off", "unavailable"]),
      /** What the agent says that it did. Nobody has checked this. */
      summary: z.string(),
      /** Whether that is its summary.md, and not just its last message. Not in format 1; see additions.ts. */
      wroteSummary: z.boolean().optional(),
      question: z.string().optional(),
      /** The agent's reason for changing existing tests. */
      testChanges: z.string().optional(),
      /** Why the agent says that the remaining failures are not its task. Not in format 1; see additions.ts. */
      unrelated: z.string().optional(),
      /** Why the agent says that its item needs no change. Not in format 1; see additions.ts. */
      nothingToDo: z.string().optional(),
      undone: z.array(z.string()),
      /** How it failed, if it did. */
      complaint: z.string().optional(),
      durationMs: whole,
    })
    .optional(),
  /** The hash of the rules that judged it. */
  rules: z.string(),
  /** Absent until the checks have run. */
  checks: z.array(checkResultSchema).optional(),
  confirmation: confirmation.optional(),
});

/** A remark is a writer's plain comment, which asked for no round. A withdrawn request was stopped and then replaced. */
export const FEEDBACK_KINDS = ["remark", "withdrawn"] as const;

/** Format 1 has no `kind`; see additions.ts. */
const feedback = z.object({ by: z.string(), text: z.string(), kind: z.enum(FEEDBACK_KINDS).optional() });

/** What can end a round as `over_budget`. "unmetered" is a cap that the agent reports no usage for. */
export const BUDGET_LIMITS = ["dollars", "tokens", "rounds", "unmetered", "day"] as const;

/** What starts a round besides a request for work: `/loop update`, or a bot that has recreated its branch. */
export const ROUND_CAUSES = ["update", "recreation"] as const;

/** A round that is to follow another. */
export const stageSchema = z.object({ loop: z.string(), skill: whole.optional() });

/** A commit that a round checked before its head moved on, with the checks that it did not pass. */
export const supersededSchema = z.object({
  commit: objectId,
  unmet: z.array(checkResultSchema.pick({ name: true, verdict: true, required: true, durationMs: true })),
  /** The number of the attempt that made it. Absent for the commit that the round began from. */
  attempt: whole.optional(),
});

export const refusedHostSchema = z.object({
  host: z.string(),
  port: whole,
  why: z.enum(["unlisted", "private", "loopback"]),
});

const reviewThread = z.object({
  id: z.string(),
  path: z.string(),
  line: whole.nullable(),
  outdated: z.boolean(),
  hunk: z.string(),
  text: z.string(),
  /** The agent's answer. */
  reply: z.string().optional(),
});

export const roundSchema = z.object({
  number: whole,
  /** Only a round of work has attempts. */
  kind: z.enum(["work", "verify", "approval"]),
  loop: z.string(),
  startedAt: time,
  feedback: z.array(feedback),
  threads: z.array(reviewThread),
  /** The failed CI jobs that started it. */
  ci: z.array(z.object({ name: z.string(), excerpt: z.string() })).optional(),
  /** Not in format 1; see additions.ts. */
  cause: z.enum(ROUND_CAUSES).optional(),
  /** Its loop's `limits.ci_rounds`, so that an idle wake-up need not load the loop. */
  ciRounds: whole,
  /** Whether its loop has a human gate. Absent if the first release ran it. Not in format 1; see additions.ts. */
  hasHumanGate: z.boolean().optional(),
  /** How often it was resumed after an interruption. */
  resumes: whole,
  /** Under a human gate a round runs one skill: this one, from 0. */
  skill: whole.optional(),
  /** What each skill's agent said last, for validators. */
  outputs: z.record(z.string(), z.string()).optional(),
  /** With split jobs, the items that were claimed for them. */
  items: z.array(whole).optional(),
  /** The commit that it began from. */
  start: objectId,
  /** The commit that its loop file came from. */
  rulesFrom: objectId,
  /** A hash of the parts of its loop that decide a verdict. */
  rules: z.string(),
  /** What another job may spend on it. It is charged in full if that job never reports. */
  reservedUsd: z.number().optional(),
  baseline: checkedTree.optional(),
  attempts: z.array(attempt),
  /** Not in format 1; see additions.ts. */
  superseded: z.array(supersededSchema).optional(),
  reviews: z.array(spend),
  /** The first connections that the closed network refused. Not in format 1; see additions.ts. */
  refusedHosts: z.array(refusedHostSchema).optional(),
  result: z
    .object({
      outcome: z.enum(OUTCOMES),
      reason: z.string(),
      head: objectId,
      endedAt: time,
      /** A signal or a fault ended the round, so the next run resumes it. */
      interrupted: z.boolean().optional(),
      /** The round that follows by itself; after `needs_approval`, once that is given. */
      next: stageSchema.optional(),
      /** The round that would follow, but cannot start yet. The next request starts it. Not in format 1; see additions.ts. */
      blocked: stageSchema.optional(),
      /**
       * The head is our merge of the base into a passed commit, and it has passed too, although the outcome is not
       * "passed". Not in format 1; see additions.ts.
       */
      passesMerge: z.boolean().optional(),
      /** This loop has further skills or items, so an approval is not yet a pass. */
      partway: z.boolean().optional(),
      /** The task takes no further round. */
      final: z.boolean().optional(),
      /** What ran out, for `over_budget` and after a lost work job. Not in format 1; see additions.ts. */
      limit: z.enum(BUDGET_LIMITS).optional(),
      /** If `limits.day_usd` holds the task back: when there is room again. Not in format 1; see additions.ts. */
      notBefore: time.optional(),
    })
    .optional(),
});

const settings = z.object({
  loop: z.string().optional(),
  agent: z.string().optional(),
  agentCommand: z.string().optional(),
  plan: z.string().optional(),
  model: z.string().optional(),
  checks: z.array(z.string()).optional(),
  maxAttempts: whole.optional(),
  timeoutSeconds: z.number().optional(),
  budgetUsd: z.number().optional(),
  sandbox: z.enum(SANDBOX_MODES).optional(),
});

const task = z.object({
  id: z.string(),
  kind: z.enum(["issue", "pull", "text"]),
  number: whole.optional(),
  title: z.string(),
  /** Empty when the task is only to make the checks pass. */
  text: z.string(),
  /** What others wrote beside it, quoted. */
  evidence: z.string().optional(),
  /** From `/loop budget`, which outranks the settings. */
  budgetUsd: z.number().optional(),
  branch: z.string(),
  /** The branch that it is meant to be merged into. */
  base: z.string(),
  /** The commit that it began from. */
  start: objectId,
  /**
   * What the task's change is measured from, once that is later than `start`. On our own branch that is where it last met
   * its base. On a person's pull request it is their branch as it was when it last got the base, or was rewritten.
   */
  mergeBase: objectId.optional(),
  /** The project's folder within the repository. */
  directory: z.string(),
  settings,
});

/** Why a closed item has no work behind it. Not in format 1; see additions.ts. */
export const itemFactsSchema = z.object({
  /** With `closed: "unproven"`: an agent says that the item needs no change, and a person may have approved that. */
  noChange: z.object({ reason: z.string(), isApproved: z.boolean().optional() }).optional(),
  /** With `closed: "given"`: the plan itself says that the item is not to be built. */
  leftOut: z.enum(REASONS_TO_LEAVE_OUT).optional(),
});

const item = z.object({
  number: whole,
  title: z.string(),
  detail: z.string(),
  phase: z.string().optional(),
  check: z.string().optional(),
  needs: z.array(whole),
  priority: z.number().optional(),
  /** "unproven" is a green change with no check of its own that had failed, and "given" a box that a person had ticked. */
  closed: z.enum(["proven", "unproven", "given"]).optional(),
  ...itemFactsSchema.shape,
  /** Set while a run works on it. Nothing reads `until`, but format 1 requires it. */
  claim: z.object({ owner: z.string(), until: time }).optional(),
  /** The tree that work on it began from. */
  startTree: objectId.optional(),
});

/** A copy that agents cannot edit. `version` is a hash of its source, and tells when a person has edited that. */
const plan = z.object({
  source: z.string(),
  version: z.string(),
  items: z.array(item),
  /** What the source says that we do not act on. Not in format 1; see additions.ts. */
  notices: z.array(z.string()).optional(),
});

/** What GitHub is known to have, so that a wake-up can publish the rest. */
const published = z.object({
  pull: whole.optional(),
  /** The task's branch, as we last saw or left it. */
  branchAt: objectId.optional(),
  comment: whole.optional(),
  /** Pushed with GITHUB_TOKEN, which starts no CI by itself. */
  byActions: z.boolean().optional(),
  /** The attempts that have their check run, as "<round>.<attempt>". */
  checkRuns: z.array(z.string()),
  /** The `endedAt` of the last result that was published in full. */
  result: time.optional(),
  /** Why the last result could not be published. */
  problem: z.string().optional(),
});

export const ledgerSchema = z.object({
  format: z.literal(FORMAT),
  task,
  /** The latest commit of the task's code. */
  head: objectId,
  lease: z.object({ run: z.string(), deadline: time }).optional(),
  /** The labels, comments and reviews that have been acted on. */
  handled: z.array(z.string()),
  rounds: z.array(roundSchema),
  unapproved: z.array(editSchema),
  plan: plan.optional(),
  /** Files in which a merge of the base left conflicts, until a pass shows them resolved. */
  conflicts: z.array(z.string()),
  published,
  /** Absent in a local task, and in one that only the first release has written. Not in format 1; see additions.ts. */
  conversation: conversationSchema.optional(),
  /** Absent in the same cases. Not in format 1; see additions.ts. */
  hosted: hostedSchema.optional(),
});

/** Every type here is read-only, since only `apply` may change a ledger. */
type Stored<Schema> = Immutable<z.infer<Schema>>;

export type Ledger = Stored<typeof ledgerSchema> & { readonly census?: TaskCensus };
export type TaskCensus = Stored<typeof censusSchema>;
export type Task = Stored<typeof task>;
export type Round = Stored<typeof roundSchema>;
export type Attempt = Stored<typeof attempt>;
export type Maker = Pick<Attempt, "agent" | "model" | "escalated">;
export type Usage = Stored<typeof spend>;
export type CheckResult = Stored<typeof checkResultSchema>;
export type CheckedTree = Stored<typeof checkedTree>;
export type BudgetLimit = (typeof BUDGET_LIMITS)[number];
export type Feedback = Stored<typeof feedback>;
export type Confirmation = Stored<typeof confirmation>;
export type Evidence = Stored<typeof evidenceSchema>;
export type Hold = Stored<typeof hold>;
export type StoredExamination = Stored<typeof examinationSchema>;
export type Edit = Stored<typeof editSchema>;
export type Origin = Stored<typeof originSchema>;
export type ReviewThread = Stored<typeof reviewThread>;
export type Plan = Stored<typeof plan>;
export type Item = Stored<typeof item>;
export type RoundResult = NonNullable<Round["result"]>;
/** A round's ending, with what follows from it. */
export type Conclusion = Omit<RoundResult, "head" | "endedAt">;
export type NewRound = Pick<Round, "kind" | "loop" | "rulesFrom" | "rules" | "ciRounds"> &
  Partial<Pick<Round, "feedback" | "threads" | "ci" | "cause" | "skill" | "items" | "hasHumanGate">>;
