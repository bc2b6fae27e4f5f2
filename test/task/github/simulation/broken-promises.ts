import type { Ledger } from "../../../../src/ledger/format.ts";
import { answerMarker, STATUS_MARKER } from "../../../../src/text/markers.ts";
import type { GitHubModel } from "./github-model.ts";
import type { Asked } from "./people.ts";

/** Holds what people asked for against what GitHub and the ledger have in the end. */
export function brokenPromises(asked: readonly Asked[], github: GitHubModel, ledger: Ledger): string[] {
  const broken: string[] = [];
  const count = (what: string, found: readonly unknown[], wanted: number) => {
    if (found.length !== wanted) broken.push(`${what}: ${found.length}, not ${wanted}`);
  };
  const repeated = (values: readonly unknown[]) => values.filter((value, at) => values.indexOf(value) !== at);
  const ours = (marker: string) => github.comments.filter(({ mine, body }) => mine && body.includes(marker));
  const feedback = ledger.rounds.flatMap((round) => round.feedback);

  for (const { id, kind, writer, text } of asked) {
    const name = `${writer ? "a writer's" : "a reader's"} ${kind} ${id}`;
    const isFeedback = kind === "feedback" || kind === "review";
    const isWork = isFeedback || kind === "label";
    count(
      `rounds with ${name}`,
      feedback.filter((given) => given.text === text),
      Number(writer && isFeedback),
    );
    count(`answers to ${name}`, ours(answerMarker(id)), Number(writer && !isWork));
    if (isWork || !writer)
      count(
        `records of ${name}`,
        ledger.handled.filter((other) => other === id),
        Number(writer),
      );
  }

  for (const { id, comments } of github.threads) {
    const [first, ...replies] = comments.nodes ?? [];
    const rounds = replies.map((reply) => /untilgreen:reply (\d+)/.exec(reply?.body ?? "")?.[1]);
    count(`second replies in one round to ${id}`, repeated(rounds), 0);
    const byWriter = asked.some((review) => review.writer && review.id === first?.pullRequestReview?.id);
    if (byWriter && replies.length === 0) broken.push(`a writer's ${id} has no reply`);
  }

  count("pull requests", github.pulls, 1);
  count("status comments", ours(STATUS_MARKER), 1);
  count("second check runs for one attempt", repeated(github.checkRuns.map((run) => run.external_id)), 0);
  count(
    "unfinished rounds",
    ledger.rounds.filter(({ result }) => !result),
    0,
  );
  if (ledger.rounds.at(-1)?.result?.endedAt !== ledger.published.result)
    broken.push("the last result is not published");
  if (ledger.lease) broken.push("the lease is still held");
  return broken;
}
