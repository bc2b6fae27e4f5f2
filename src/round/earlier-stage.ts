import { verdictReport, withoutHeldOutOutput } from "../checks/verdict-report.ts";
import { loadLoop } from "../config/load-loop.ts";
import { rulesHash } from "../config/rules-hash.ts";
import { filesAt } from "../git/project-files.ts";
import type { Round } from "../ledger/format.ts";
import { currentRound, latestChecks } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { UsageError } from "../model/errors.ts";
import type { Loop } from "../model/loop.ts";
import { unmet } from "../model/verdict.ts";

/** What failed in the round before, if that ran another loop. It is for the prompt. */
export async function earlierStageReport({ repo, unmasked: ledger }: LedgerStore, loop: Loop): Promise<string> {
  const before = ledger.rounds.at(-2);
  if (!before || before.loop === loop.name || unmet(latestChecks(before)).length === 0) return "";
  // The ledger does not say which checks were held out, so that loop is loaded again. A shallow clone may lack the
  // commit that it came from, but always has this round's.
  const files = filesAt(repo, currentRound(ledger).rulesFrom, ledger.task.directory);
  const earlierLoop = await loadLoop(files, { ...ledger.task.settings, loop: before.loop }).catch((error) => {
    if (error instanceof UsageError) return undefined;
    throw error;
  });
  return failuresOfStage(before, earlierLoop);
}

/**
 * Gives each failure's verdict, and the validators' messages, but no check's output. If `loop` is no longer the one that
 * judged the round, a validator cannot be told from a held-out check of the same name, so their messages go too.
 */
export function failuresOfStage(round: Round, loop: Loop | undefined): string {
  const isSame = loop && rulesHash(loop) === round.rules;
  const known = isSame
    ? { checks: loop.checks.filter(({ heldOut }) => heldOut), validators: loop.validators }
    : { checks: [], validators: [] };
  return verdictReport(withoutHeldOutOutput(unmet(latestChecks(round)), known));
}
