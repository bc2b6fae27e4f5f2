// Small ledgers and loops for the table tests of the pure rules. Commits and trees have readable ids.
import { loadLoop } from "../../src/config/load-loop.ts";
import type {
  Attempt,
  CheckResult,
  Confirmation,
  Hold,
  Item,
  Ledger,
  Round,
  StoredExamination,
} from "../../src/ledger/format.ts";
import type { Limits, Loop } from "../../src/model/loop.ts";
import type { Outcome } from "../../src/model/outcome.ts";
import type { Shortcut } from "../../src/model/shortcut.ts";
import { projectOf } from "../config/project-of.ts";

const TIME = "2030-01-01T00:00:00.000Z";
const defaults = await loadLoop(projectOf({ ".github/loops/fix.yml": "checks: { test: make }" }), {});

export const TWO_SKILLS = ["one", "two"].map((name) => ({ name, text: "", from: "bundled" }));
export const WITH_PLAN = { plan: { at: "fix.yml:1" } };
export const WITH_REVIEWER = { review: { agent: defaults.agent } };

export type LoopParts = Partial<Omit<Loop, "limits">> & { limits?: Partial<Limits> };

export function loopOf(parts: LoopParts = {}): Loop {
  return { ...defaults, ...parts, limits: { ...defaults.limits, ...parts.limits } };
}

export function check(name: string, verdict: CheckResult["verdict"], more: Partial<CheckResult> = {}): CheckResult {
  return { name, verdict, required: true, durationMs: 1, ...more };
}

export const GREEN = [check("test", "passed")];
export const RED = [check("test", "failed")];

export function confirmed(...holds: Hold["kind"][]): Confirmation {
  const empty = { proof: "", changedTests: [], diff: "", suppressions: [], counted: true, sandboxed: true };
  return { ...empty, holds: holds.map((kind) => ({ kind, text: `${kind} held`, detail: "" })) };
}

/** What the search finds in a change with one shortcut. */
export function examined(parts: Partial<Shortcut> = {}): StoredExamination {
  const shortcut = { path: "a.js", line: 3, endLine: 4, code: "return true;", why: "It is always true.", ...parts };
  return { shortcuts: [shortcut], shortcutCount: 1, unexamined: [], unexaminedCount: 0 };
}

type AttemptParts = Partial<Omit<Attempt, "work">> & { work?: Partial<Attempt["work"]> };

/** An attempt that left `tree`, on which the checks gave `checks`. */
export function attempt(tree: string, checks: CheckResult[] | undefined, parts: AttemptParts = {}): Attempt {
  const work = { commit: tree, tree, changedFiles: 1, ending: "finished", summary: "", undone: [], durationMs: 1 };
  const facts = { number: 0, startedAt: TIME, agent: "script", costUsd: 0, tokens: 0, rules: "rules" };
  return { ...facts, checks, ...parts, work: { ...work, ...parts.work } } as Attempt;
}

export function round(
  baseline: CheckResult[] | undefined,
  attempts: Attempt[] = [],
  parts: Partial<Round> = {},
): Round {
  return {
    ...{ number: 1, kind: "work", loop: "fix", startedAt: TIME, start: "start", rulesFrom: "start", rules: "rules" },
    ...{ feedback: [], threads: [], reviews: [], ciRounds: 0, resumes: 0 },
    baseline: baseline && { tree: parts.start ?? "start", checks: baseline },
    attempts: attempts.map((made, at) => ({ ...made, number: at + 1 })),
    ...parts,
  };
}

export function ended(outcome: Outcome, head: string, more: Partial<Round["result"]> = {}): Partial<Round> {
  return { result: { outcome, reason: outcome, head, endedAt: TIME, ...more } };
}

export function planOf(...items: Partial<Item>[]): Pick<Ledger, "plan"> {
  const whole = items.map((item, at) => ({ number: at + 1, title: "Item", detail: "", needs: [], ...item }));
  return { plan: { source: "tasks.md", version: "1", items: whole } };
}

export type LedgerParts = Partial<Omit<Ledger, "task">> & { task?: Partial<Ledger["task"]> };

/** The head is the last attempt's commit, unless `parts` names another. */
export function ledgerOf(rounds: Round | Round[], parts: LedgerParts = {}): Ledger {
  const numbered = [rounds].flat().map((one, at) => ({ ...one, number: at + 1 }));
  const where = { branch: "loop/x", base: "main", start: "start", directory: "" };
  return {
    format: 1,
    head: numbered.flatMap(({ attempts }) => attempts).at(-1)?.work?.commit ?? "start",
    ...{ handled: [], unapproved: [], conflicts: [], published: { checkRuns: [] } },
    rounds: numbered,
    ...parts,
    task: { id: "issue-1", kind: "issue", title: "Fix it", text: "Fix it", settings: {}, ...where, ...parts.task },
  };
}
