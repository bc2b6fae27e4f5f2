import type { Change } from "../ledger/changes.ts";
import { currentRound } from "../ledger/queries.ts";
import type { Order, Worker } from "./host.ts";

/** Stores the changes that end the round, and has the host tell people. It runs none of the repository's code. */
export async function publish<Finished>(
  { store }: Order,
  changes: Change[],
  host: Pick<Worker, "checkpoint" | "observe"> & { finishRound(): Promise<Finished> },
): Promise<Finished> {
  store.record(...changes);
  const { number, result } = currentRound(store.ledger);
  await host.checkpoint(store, `Round ${number}: ${result?.outcome}`);
  await host.observe({ kind: "round-ended" }, store.ledger);
  return host.finishRound();
}
