// Each request in a review thread gets a reply, and no round replies twice.
import type { Round } from "../../../../src/ledger/format.ts";
import type { Chronicle } from "./chronicle.ts";
import type { Subject } from "./github-model.ts";
import { isOldOnDroppedIssue, REVIEWING, stopsSince } from "./meanings.ts";
import type { Deed } from "./people.ts";

export function* mishandledThreads(chronicle: Chronicle, { threads, closedAt }: Subject): Generator<string> {
  const requests = chronicle.all(...REVIEWING);
  for (const { id, comments } of threads) {
    const all = (comments.nodes ?? []).filter((comment) => comment !== null);
    const rounds = all.flatMap(({ body }) => /untilgreen:reply (\d+)/.exec(body)?.[1] ?? []);
    if (new Set(rounds).size < rounds.length) yield `one round has replied twice in ${id}`;
    for (const [at, { pullRequestReview }] of all.entries()) {
      const request = requests.find((deed) => deed.id === pullRequestReview?.id);
      if (!request || closedAt || all.slice(at).some(({ mine }) => mine)) continue;
      if (!waitsForNextRound(chronicle, request)) yield `${request.kind} ${request.id} has no reply in ${id}`;
    }
  }
}

/** An update's agent only resolves a conflict. */
const readsThreads = ({ kind, cause }: Pick<Round, "kind" | "cause">) => kind === "work" && !cause;

function waitsForNextRound(chronicle: Chronicle, request: Deed): boolean {
  // A round that clashes with a person's push asks for help before any attempt.
  const last = [...chronicle.ledgers.values()].at(-1)?.rounds.findLast(readsThreads);
  if (last?.result?.outcome === "needs_input" && last.attempts.length === 0) return true;
  if (isOldOnDroppedIssue(chronicle, request)) return true;
  const stop = stopsSince(chronicle, request).at(-1);
  return !!stop && !chronicle.starts.some((start) => readsThreads(start) && start.run.startedAt > stop.at);
}
