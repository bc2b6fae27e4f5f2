import { mergeTrees } from "../../git/history.ts";
import type { Committer } from "../../git/objects.ts";
import type { Repository } from "../../git/repository.ts";
import type { Guard } from "../../guard/guard-tree.ts";
import { chargeSilentJob } from "../../ledger/charge.ts";
import type { Attempt } from "../../ledger/format.ts";
import { currentRound, latestChecks, loopChecks } from "../../ledger/queries.ts";
import { RUNNER } from "../../ledger/store.ts";
import { isGreen } from "../../model/verdict.ts";
import { isEarlierSkill } from "../../round/rules/step.ts";
import type { Claim, Handover } from "../handover.ts";
import { adoptWork } from "./adopt-work.ts";
import { shareUsd } from "./claim-shares.ts";

/** What one job of the matrix handed over, and what became of it. */
export interface Share {
  item: number;
  claim?: Claim;
  /** Why there is no claim. */
  problem?: string;
  /** The job's own attempts. Once merged, each has the tree that it gives on top of the items before. */
  attempts: Attempt[];
  /** The tree that the job itself ended with. */
  tree: string;
  merged: boolean;
  conflicts: string[];
  /** The commit that holds work which was not merged. */
  kept?: string;
}

export interface Merge {
  shares: Share[];
  /** The head that every job began from. */
  base: string;
  undone: string[];
}

/** Takes every job's attempts into the round. `verify` and `publish` each do this, and must arrive at the same tree. */
export async function mergeShares(guard: Guard, handover: Handover, commit: Committer): Promise<Merge> {
  const { ledger } = guard.store;
  const round = currentRound(ledger);
  const base = ledger.head;
  const recorded = round.attempts.length;
  const shares = await readShares(guard, handover);
  const undone: string[] = [];
  const adopt = async ({ attempts }: Share, claim: Claim) => {
    const before = round.attempts.length;
    const renumbered = { ...claim, round: { ...claim.round, attempts: [...round.attempts, ...attempts] } };
    const numberInJob = (number: number) => (number > before ? number - before + recorded : number ? undefined : 0);
    return adoptWork(guard, renumbered, commit, numberInJob);
  };

  // Jobs may disagree about a flaky baseline, and it is a red one that the next round must know of.
  const refused = shares.find(foundItRed);
  if (refused?.claim) {
    round.baseline = { tree: refused.tree, checks: guard.secrets.maskAll(latestChecks(refused.claim.round)) };
  }
  // What is not merged comes first, so that the round's last attempt is the head's.
  for (const share of shares.filter(({ merged }) => !merged)) {
    if (!share.claim) {
      chargeSilentJob(round, shareUsd(round), share.item);
      continue;
    }
    const unapproved = structuredClone(ledger.unapproved);
    await adopt(share, share.claim);
    if (ledger.head !== base) share.kept = ledger.head;
    Object.assign(ledger, { head: base, unapproved });
  }
  for (const share of shares) if (share.merged && share.claim) undone.push(...(await adopt(share, share.claim)));
  round.reservedUsd = undefined;
  return { shares, base, undone };
}

export function foundItRed({ claim, attempts }: Share): boolean {
  return (
    claim?.round.result?.outcome === "in_progress" &&
    attempts.length === 0 &&
    !isGreen(loopChecks(latestChecks(claim.round)))
  );
}

async function readShares({ repo, store: { ledger }, loop }: Guard, handover: Handover): Promise<Share[]> {
  const round = currentRound(ledger);
  const base = await repo.objects.treeId(ledger.head);
  const shares: Share[] = [];
  let ours = base;
  for (const item of round.items ?? []) {
    const { claim, problem } = await handover.readWork(repo, item);
    const attempts = (claim?.round.attempts.slice(round.attempts.length) ?? []).map((made) => ({ ...made, item }));
    const last = attempts.at(-1);
    const share: Share = {
      item,
      claim,
      problem,
      attempts,
      tree: last?.work?.tree ?? base,
      merged: false,
      conflicts: [],
    };
    shares.push(share);
    const isDone = isEarlierSkill(round, loop) ? claim?.round.result?.outcome === "in_progress" : last?.closed;
    if (!last?.work || !isDone) continue;
    const whole = await mergeOnto(repo, base, ours, share.tree);
    share.conflicts = whole.conflicts;
    if (whole.conflicts.length > 0) continue;

    let previous = ours;
    for (const attempt of attempts) {
      if (!attempt.work) continue;
      // An earlier attempt may conflict where the last does not. Its change then comes with a later commit.
      const step = attempt === last ? whole : await mergeOnto(repo, base, ours, attempt.work.tree);
      if (step.conflicts.length === 0) previous = step.tree;
      attempt.work = { ...attempt.work, tree: previous };
    }
    share.merged = true;
    ours = whole.tree;
  }
  return shares;
}

/** Git 2.38 merges only commits, and finds their base by itself, so the three trees get throwaway commits. */
async function mergeOnto(repo: Repository, base: string, ours: string, theirs: string) {
  if (ours === base) return { tree: theirs, conflicts: [] };
  const commit = (tree: string, ...parents: string[]) =>
    repo.objects.writeCommit({ tree, parents, message: "For a merge", author: RUNNER });
  const root = await commit(base);
  return mergeTrees(repo, await commit(ours, root), await commit(theirs, root));
}
