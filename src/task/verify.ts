import { join } from "node:path";
import type { NewRound } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import { newRound } from "../round/rules/stage.ts";
import { needsVerifying, type Submission, successfulCandidates, type Verification } from "../round/rules/submission.ts";
import { findTools } from "./find-tools.ts";
import type { Order, Worker } from "./host.ts";
import { runInWorkspace } from "./work.ts";

/** Checks a reported success again, unless this process did the work itself. Undefined if no success is reported. */
export async function verify(order: Order, submission: Submission, worker: Worker): Promise<Verification | undefined> {
  const { store, loop } = order;
  const round = currentRound(store.ledger);
  if (!needsVerifying(submission, round, loop)) return undefined;
  const successful = successfulCandidates(submission);
  const ending = successful[0]?.ending;
  if (submission.from === "this-process" && ending) return { by: "the-same-run", ending };

  const items = round.items && successful.map(({ item }) => item);
  await checkAgain(order, worker, { skill: round.skill, items });
  return { by: "a-fresh-run", tree: submission.tree, round: currentRound(store.ledger), census: store.ledger.census };
}

/** Checks and confirms the head in a new round with no agent. The order's ledger must be a throwaway copy. */
export async function checkAgain(
  { store, loop }: Order,
  worker: Worker,
  scope: Pick<NewRound, "skill" | "items"> = {},
) {
  const cwd = join(store.repo.root, store.ledger.task.directory);
  const tools = await findTools(loop, "verify", { env: worker.env, cwd, holdsWriteToken: false });
  store.record(newRound(loop, { kind: "verify", rulesFrom: currentRound(store.ledger).rulesFrom, ...scope }));
  store.record({ type: "round-ended", conclusion: await runInWorkspace({ store, loop, tools }, worker) });
  await worker.observe({ kind: "round-ended" }, store.ledger);
}
