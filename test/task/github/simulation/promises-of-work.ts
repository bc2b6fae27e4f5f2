// No paid attempt is lost, whatever GitHub refuses. A secret that push protection blocks never gets there.
import { TASKS, WORK } from "../../../../src/git/own-refs.ts";
import { STATUS_MARKER } from "../../../../src/text/markers.ts";
import type { Chronicle } from "./chronicle.ts";
import { BLOCKED_SECRET } from "./project.ts";

export function* lostWork(chronicle: Chronicle): Generator<string> {
  yield* lostTurns(chronicle);
  yield* leakedSecrets(chronicle);
  yield* leftoversOfMerges(chronicle);
}

function* lostTurns({ git, log, ledgers }: Chronicle): Generator<string> {
  const tips = [...git.refs].flatMap(([ref, tip]) => (ref.startsWith(TASKS) ? [] : tip));
  const files = new Set([...git.commitsHeldBy(tips)].flatMap((commit) => [...git.objects.filesOf(commit).keys()]));
  for (const { task, round, costUsd, ownFile, couldPush } of log.turns) {
    if (!couldPush) continue;
    const attempts = ledgers.get(task)?.rounds[round - 1]?.attempts ?? [];
    const name = `the attempt that cost $${costUsd} in round ${round} of ${task}`;
    if (!attempts.some((attempt) => attempt.costUsd === costUsd && attempt.work)) yield `the ledger lacks ${name}`;
    if (ownFile && !files.has(ownFile)) yield `no ref holds the changes of ${name}`;
  }
}

/** Push protection keeps it out of plain commits. It cannot see into bundles, or into what the API is sent. */
function* leakedSecrets({ git, github }: Chronicle): Generator<string> {
  const tips = git.pushed.flatMap(({ ref, commit }) => (ref.startsWith(TASKS) ? [] : commit));
  const packed = [...git.commitsHeldBy(new Set(tips))].filter((commit) => !git.received.has(commit));
  if (packed.some((commit) => git.objects.newFilesOf(commit).some(([, text]) => text.includes(BLOCKED_SECRET))))
    yield "a bundle on GitHub holds the blocked secret";
  for (const route of github.toldTheSecret) yield `${route} was sent the blocked secret`;
}

function* leftoversOfMerges(chronicle: Chronicle): Generator<string> {
  const { git } = chronicle;
  for (const task of chronicle.ledgers.keys()) {
    if (chronicle.closingOf(task)?.kind !== "merge") continue;
    const comments = chronicle.pullsOf(task)[0]?.entries.flatMap((entry) => ("body" in entry ? entry.body : []));
    if (!comments?.some((body) => body.includes(STATUS_MARKER) && body.includes("was merged")))
      yield `the status comment of ${task} does not say that it was merged`;
    if (git.refs.has(WORK + task)) yield `${task} is merged, and still has its work ref`;
    if (!git.refs.has(TASKS + task)) yield `${task} is merged, and has lost its ledger`;
  }
}
