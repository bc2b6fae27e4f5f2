import { castDraft, type Draft, produce } from "immer";
import { LONGEST_NAME } from "../model/hosts.ts";
import { MOST_REFUSED_HOSTS, type RefusedHost } from "../model/network.ts";
import { unmet } from "../model/verdict.ts";
import type { Change } from "./changes.ts";
import { conversationSchema } from "./conversation.ts";
import type { Attempt, CheckedTree, CheckResult, Item, Ledger, Round } from "./format.ts";
import { hostedSchema } from "./hosted.ts";
import { currentRound, hasChangedFiles, lastRoundWithAttempts } from "./queries.ts";

/** The only way to change a ledger. It returns a new one, and leaves the old one as it is. */
export function apply(ledger: Ledger, ...changes: Change[]): Ledger {
  const now = new Date().toISOString();
  return changes.reduce((soFar, change) => produce(soFar, (draft) => write(draft, castDraft(change), now)), ledger);
}

function write(ledger: Draft<Ledger>, change: Draft<Change>, now: string): void {
  const round = () => castDraft(currentRound(ledger));
  switch (change.type) {
    case "task-updated":
      Object.assign(ledger.task, change.task);
      break;
    case "head-moved":
      ledger.head = change.head;
      break;
    case "lease-changed":
      ledger.lease = change.lease;
      break;
    case "requests-handled":
      ledger.handled.push(...change.ids);
      break;
    case "conflicts-changed":
      ledger.conflicts = change.paths;
      break;
    case "unapproved-edits-changed":
      ledger.unapproved = change.edits;
      break;
    case "census-changed":
      ledger.census = change.census;
      break;
    case "published":
      Object.assign(ledger.published, change.facts);
      break;
    case "conversation-changed":
      ledger.conversation = Object.assign(ledger.conversation ?? conversationSchema.parse({}), change.facts);
      break;
    case "hosted-changed":
      ledger.hosted = Object.assign(ledger.hosted ?? hostedSchema.parse({}), change.facts);
      break;
    case "base-merge-undone":
      undoBaseMerge(ledger);
      break;
    case "requests-withdrawn": {
      const { result, feedback = [] } = ledger.rounds.findLast(({ kind }) => kind === "work") ?? {};
      if (!result || result.outcome === "stopped") for (const given of feedback) given.kind ??= "withdrawn";
      break;
    }

    case "round-started": {
      const empty = { feedback: [], threads: [], attempts: [], reviews: [], resumes: 0 };
      const number = ledger.rounds.length + 1;
      ledger.rounds.push({ ...empty, ...change.round, number, startedAt: now, start: ledger.head });
      break;
    }
    case "round-resumed": {
      const { rulesFrom, rules, hasHumanGate } = change;
      Object.assign(round(), { result: undefined, rulesFrom, rules, hasHumanGate });
      round().resumes++;
      // People or the base may have moved the head meanwhile, and that is not this round's work.
      if (ledger.head === ledger.task.start || !hasChangedFiles(round())) beginFrom(round(), ledger.head);
      releaseClaims(ledger);
      break;
    }
    case "human-gate-noted":
      round().hasHumanGate = change.hasHumanGate;
      break;
    case "round-handed-over":
      Object.assign(round(), { reservedUsd: change.reservedUsd, items: change.items });
      for (const number of change.items ?? []) claim(ledger, number, now);
      break;
    case "reservation-released":
      round().reservedUsd = undefined;
      break;
    case "baseline-adopted":
      round().baseline = change.baseline;
      break;
    case "head-checked":
      recordVerdicts(round(), ledger.head, change);
      break;
    case "skill-reported":
      round().outputs = { ...round().outputs, [change.skill]: change.output };
      break;
    case "threads-answered":
      for (const thread of round().threads) thread.reply = change.replies.get(thread.id) ?? thread.reply;
      break;
    case "review-started":
      round().reviews.push({ costUsd: null, tokens: null });
      break;
    case "review-charged":
      (change.round ? ledger.rounds[change.round - 1] : round())?.reviews.splice(-1, 1, change.usage);
      break;
    case "hosts-refused":
      for (const refused of change.hosts) addRefusedHost(round(), refused);
      break;
    case "round-ended":
      round().result = { ...change.conclusion, head: ledger.head, endedAt: now };
      releaseClaims(ledger);
      break;

    case "attempt-started": {
      const { attempts, rules } = round();
      const { agent, model, escalated, item, startedAt = now } = change;
      const part = change.writesTests && { writesTests: true };
      attempts.push({
        number: attempts.length + 1,
        startedAt,
        agent,
        model,
        escalated,
        item,
        costUsd: null,
        tokens: null,
        rules,
        ...part,
      });
      break;
    }
    case "attempt-reassigned": {
      const { agent, model, escalated } = change;
      Object.assign(lastAttempt(ledger), { agent, model, escalated });
      break;
    }
    case "attempt-charged":
      // After a kill, only the journal may know that a fallback ran.
      if (lastAttempt(ledger).agent !== change.agent)
        Object.assign(lastAttempt(ledger), { model: undefined, escalated: undefined });
      delete lastAttempt(ledger).atLeastUsd;
      Object.assign(lastAttempt(ledger), { agent: change.agent }, change.usage);
      break;
    case "attempt-committed":
      lastAttempt(ledger).work = change.work;
      ledger.head = change.work.commit;
      // If the attempt belongs to an earlier round that was killed, this round begins after its commit.
      if (round().attempts.length === 0) round().start = ledger.head;
      break;
    case "attempt-checks-reported":
      lastAttempt(ledger).checks = change.checks;
      break;
    case "attempt-withdrawn":
      round().attempts.pop();
      break;
    case "failing-tests-written": {
      const files = ledger.unapproved.map(({ path, versions }) => ({ path, entry: versions.at(-1) ?? null }));
      lastAttempt(ledger).firstTests = { tests: change.tests, files };
      break;
    }

    case "plan-changed":
      ledger.plan = change.plan;
      break;
    case "items-restarted":
      for (const item of ledger.plan?.items ?? []) if (item.startTree === change.startTree) delete item.startTree;
      break;
    case "item-started":
      itemOf(ledger, change.item).startTree ??= change.startTree;
      claim(ledger, change.item, now);
      break;
    case "item-closed": {
      Object.assign(itemOf(ledger, change.item), { closed: change.how, claim: undefined, startTree: undefined });
      if (change.noChange) itemOf(ledger, change.item).noChange = change.noChange;
      const attempt = round().attempts.findLast(({ item }) => item === change.item);
      if (attempt) attempt.closed = true;
      break;
    }
    case "unchanged-items-approved":
      for (const { noChange } of ledger.plan?.items ?? []) if (noChange) noChange.isApproved = true;
      break;
    case "item-reopened": {
      delete itemOf(ledger, change.item).noChange;
      Object.assign(itemOf(ledger, change.item), { closed: undefined, claim: undefined, startTree: undefined });
      const attempt = round().attempts.at(-1);
      if (attempt) attempt.reopened = [...(attempt.reopened ?? []), change.item];
      break;
    }
  }
}

function addRefusedHost(round: Draft<Round>, { host, port, why }: RefusedHost): void {
  const known = round.refusedHosts ?? [];
  const refused = { host: host.slice(0, LONGEST_NAME), port, why };
  const isNew = !known.some((other) => other.host === refused.host && other.port === port);
  if (isNew && known.length < MOST_REFUSED_HOSTS) round.refusedHosts = [...known, refused];
}

function undoBaseMerge(ledger: Draft<Ledger>): void {
  const { hosted } = ledger;
  const { result } = castDraft(currentRound(ledger));
  if (!hosted?.baseMerge?.replaced) throw new Error("there is no merge of the base to undo");
  const { from, replaced } = hosted.baseMerge;
  Object.assign(ledger, { head: from, conflicts: replaced.conflicts, unapproved: replaced.unapproved });
  ledger.task.mergeBase = replaced.mergeBase;
  if (ledger.census) ledger.census.seen = replaced.seenTests;
  if (result) result.head = from;
  hosted.baseMerge = undefined;
}

function beginFrom(round: Draft<Round>, head: string): void {
  if (round.start === head) return;
  if (round.baseline) supersede(round, round.start, round.baseline.checks);
  // With no attempt, the baseline runs again anyway.
  if (round.attempts.length === 0) round.baseline = undefined;
  round.start = head;
}

/** The gate of a commit must still know that it failed, after the round has moved on from it. */
function supersede(round: Draft<Round>, commit: string, checks: readonly CheckResult[] = [], attempt?: number): void {
  const failed = unmet(checks).map(({ name, verdict, required, durationMs }) => ({
    name,
    verdict,
    required,
    durationMs,
  }));
  round.superseded = [...(round.superseded ?? []), { commit, unmet: failed, attempt }];
}

function recordVerdicts(round: Draft<Round>, head: string, { tree, checks, confirmation }: Draft<CheckedTree>): void {
  const attempt = round.attempts.at(-1);
  if (attempt?.work && attempt.work.commit !== head)
    supersede(round, attempt.work.commit, attempt.checks, attempt.number);
  if (attempt) Object.assign(attempt, { checks, confirmation });
  else round.baseline = { tree, checks, confirmation };
  // A verdict counts only for the tree that it ran on, and the head may have moved since the attempt's own commit.
  if (attempt?.work) Object.assign(attempt.work, { commit: head, tree });
}

function lastAttempt(ledger: Draft<Ledger>): Draft<Attempt> {
  const attempt = lastRoundWithAttempts(ledger)?.attempts.at(-1);
  if (!attempt) throw new Error(`the task ${ledger.task.id} has no attempt yet`);
  return castDraft(attempt);
}

function itemOf({ plan }: Draft<Ledger>, number: number): Draft<Item> {
  const item = plan?.items.find((other) => other.number === number);
  if (!item) throw new Error(`the plan has no item ${number}`);
  return item;
}

function claim(ledger: Draft<Ledger>, item: number, now: string): void {
  itemOf(ledger, item).claim ??= { owner: ledger.lease?.run ?? "local", until: now };
}

function releaseClaims({ plan }: Draft<Ledger>): void {
  for (const item of plan?.items ?? []) delete item.claim;
}
