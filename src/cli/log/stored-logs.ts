import { attemptId, currentRound, logPath } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import { listOf } from "../../text/format.ts";

/** `which` is "2" for this round's second attempt, "1.2" for round 1's, or "0" for the baseline. The last by default. */
export async function storedLogs(store: LedgerStore, which?: string, name?: string) {
  const { ledger } = store;
  const all = ledger.rounds.flatMap((round) => [
    { id: attemptId(round, { number: 0 }), names: round.baseline?.checks.map((check) => check.name) ?? [] },
    ...round.attempts.map((attempt) => ({
      id: attemptId(round, attempt),
      names: ["agent", ...(attempt.checks ?? []).map((check) => check.name)],
    })),
  ]);
  const wanted = which && !which.includes(".") ? `${currentRound(ledger).number}.${which}` : which;
  const found = wanted ? all.find(({ id }) => id === wanted) : all.at(-1);
  if (!found) {
    const ids = all.map(({ id }) => id);
    throw new UsageError(`there is no attempt "${which}"; choose one of ${listOf(ids, 20)}`);
  }
  if (name && !found.names.includes(name)) {
    throw new UsageError(`attempt ${found.id} has no log "${name}"; choose one of ${listOf(found.names, 20)}`);
  }
  const read = async (log: string) => ({
    attempt: found.id,
    name: log,
    log: (await store.file(logPath(found.id, log))) ?? "",
  });
  return Promise.all((name ? [name] : found.names).map(read));
}
