import * as z from "zod";
import { SANDBOX_MODES } from "../model/loop.ts";
import { OUTCOMES } from "../model/outcome.ts";
import { VERDICTS } from "../model/verdict.ts";

export const FORMAT = 1;

const objectId = z.string().regex(/^[0-9a-f]{40,64}$/);
const time = z.iso.datetime();
const whole = z.int().nonnegative();

const finding = z.object({ path: z.string(), line: whole, message: z.string() });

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
  findings: z.array(finding).optional(),
  signature: z.string().optional(),
  flaky: z.boolean().optional(),
  replayed: z.boolean().optional(),
});

/** Something about a green head that a person must approve. */
const hold = z.object({ kind: z.enum(["tests", "census", "ignored", "rules"]), text: z.string(), detail: z.string() });

const confirmation = z.object({
  holds: z.array(hold),
  proof: z.string(),
  changedTests: z.array(z.string()),
  diff: z.string(),
  suppressions: z.array(finding),
  /** Whether there was a census of the tests. */
  counted: z.boolean(),
  sandboxed: z.boolean(),
});

/** Null when unknown. */
const spend = z.object({ costUsd: z.number().nonnegative().nullable(), tokens: whole.nullable() });

const attempt = spend.extend({
  number: whole,
  startedAt: time,
  agent: z.string(),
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
      /** The agent's own account, which is only a claim. */
      summary: z.string(),
      question: z.string().optional(),
      /** Why existing tests must change, as the agent has it. */
      testChanges: z.string().optional(),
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

const feedback = z.object({ by: z.string(), text: z.string() });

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
  /** Its loop's `limits.ci_rounds`, so that an idle wake-up need not load the loop. */
  ciRounds: whole,
  /** How often it was taken up again. */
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
  rules: z.string(),
  /** What another job may spend on it. It is charged in full if that job never reports. */
  reservedUsd: z.number().optional(),
  baseline: z
    .object({ tree: objectId, checks: z.array(checkResultSchema), confirmation: confirmation.optional() })
    .optional(),
  attempts: z.array(attempt),
  reviews: z.array(spend),
  result: z
    .object({
      outcome: z.enum(OUTCOMES),
      reason: z.string(),
      head: objectId,
      endedAt: time,
      /** Ended by a signal, so the next wake-up goes on with it. */
      interrupted: z.boolean().optional(),
      /** The round that follows by itself; after `needs_approval`, once that is given. */
      next: z.object({ loop: z.string(), skill: whole.optional() }).optional(),
      /** What an approval leaves undone: further skills or items of this loop. */
      partway: z.boolean().optional(),
      /** The task takes no further round. */
      final: z.boolean().optional(),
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
  /** Where the branch last met its base, once that is later than `start`. */
  mergeBase: objectId.optional(),
  /** The project's folder within the repository. */
  directory: z.string(),
  settings,
});

const entry = z.object({ mode: z.string(), id: objectId }).nullable();

/** An agent's edit to a file that belongs to the judge. A null entry is an absent file. */
const edit = z.object({
  path: z.string(),
  kind: z.enum(["rule", "test", "setting"]),
  reference: entry,
  versions: z.array(entry),
});

const item = z.object({
  number: whole,
  title: z.string(),
  detail: z.string(),
  phase: z.string().optional(),
  check: z.string().optional(),
  needs: z.array(whole),
  priority: z.number().optional(),
  /** "unproven" is a green change with no check of its own, and "given" a box that a person had ticked. */
  closed: z.enum(["proven", "unproven", "given"]).optional(),
  claim: z.object({ owner: z.string(), until: time }).optional(),
  /** The tree that work on it began from. */
  startTree: objectId.optional(),
});

/** Frozen: `version` is a hash of what it was read from, and only a person's edit changes that. */
const plan = z.object({ source: z.string(), version: z.string(), items: z.array(item) });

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
  /** Why it could not be. */
  problem: z.string().optional(),
});

export const ledgerSchema = z.object({
  format: z.literal(FORMAT),
  task,
  head: objectId,
  lease: z.object({ run: z.string(), deadline: time }).optional(),
  /** The labels, comments and reviews that have been acted on. */
  handled: z.array(z.string()),
  rounds: z.array(roundSchema),
  unapproved: z.array(edit),
  plan: plan.optional(),
  /** Files in which a merge of the base left conflicts, until a pass shows them resolved. */
  conflicts: z.array(z.string()),
  published,
});

export type Ledger = z.infer<typeof ledgerSchema>;
export type Task = z.infer<typeof task>;
export type Round = z.infer<typeof roundSchema>;
export type Attempt = z.infer<typeof attempt>;
export type CheckResult = z.infer<typeof checkResultSchema>;
export type Feedback = z.infer<typeof feedback>;
export type Confirmation = z.infer<typeof confirmation>;
export type Hold = z.infer<typeof hold>;
export type Edit = z.infer<typeof edit>;
export type ReviewThread = z.infer<typeof reviewThread>;
export type Plan = z.infer<typeof plan>;
export type Item = z.infer<typeof item>;
export type RoundResult = NonNullable<Round["result"]>;
