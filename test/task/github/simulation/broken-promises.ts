import type { Ledger } from "../../../../src/ledger/format.ts";
import { STATUS_MARKER } from "../../../../src/text/markers.ts";
import type { Chronicle } from "./chronicle.ts";
import type { Subject } from "./github-model.ts";
import { mishandledBase, waitsForBase } from "./promises-of-base.ts";
import { untrueGates } from "./promises-of-gates.ts";
import { wrongNotices } from "./promises-of-notices.ts";
import { mishandledDeeds } from "./promises-of-requests.ts";
import { unwantedRounds } from "./promises-of-rounds.ts";
import { mishandledThreads } from "./promises-of-threads.ts";
import { lostWork } from "./promises-of-work.ts";

/** Holds what people did against what GitHub and the ledgers have, once all is quiet. */
export function brokenPromises(chronicle: Chronicle): string[] {
  chronicle.catchUp();
  const { ledgers, github } = chronicle;
  const ofAnyTask = [
    ...untrueGates(chronicle),
    ...lostWork(chronicle),
    ...mishandledBase(chronicle),
    ...[...ledgers.values()].flatMap((ledger) =>
      [...ofTask(chronicle, ledger)].map((it) => `${ledger.task.id}: ${it}`),
    ),
    ...count("second check runs for one attempt", repeated(github.checkRuns.map((run) => run.external_id)), 0),
  ];
  // The promises about the conversation are written for an issue and the pull requests that we open for it.
  if (github.issue.pull) return ofAnyTask;
  return [
    ...ofAnyTask,
    ...mishandledDeeds(chronicle),
    ...unwantedRounds(chronicle),
    ...wrongNotices(chronicle),
    ...github.subjects.flatMap((subject) =>
      [...ofSubject(chronicle, subject)].map((it) => `#${subject.number}: ${it}`),
    ),
  ];
}

function* count(what: string, found: readonly unknown[], wanted: number): Generator<string> {
  if (found.length !== wanted) yield `${what}: ${found.length}, not ${wanted}`;
}

const repeated = (values: readonly unknown[]) => values.filter((value, at) => values.indexOf(value) !== at);

function* ofTask(chronicle: Chronicle, ledger: Ledger): Generator<string> {
  const { task, head, rounds, handled, published, lease } = ledger;
  yield* count("requests recorded twice", repeated(handled), 0);
  if (rounds.some(({ result }) => !result || result.interrupted)) yield "a round is unfinished";
  // No wake-up comes back to a task that a later one has replaced, so a killed run's lease stays there.
  if (lease && [...chronicle.ledgers.keys()].at(-1) === task.id) yield "the lease is still held";
  if (waitsForBase(chronicle, ledger)) return;
  const hasWork = chronicle.log.turns.some((turn) => turn.task === task.id && turn.ownFile && turn.couldPush);
  const needsPull = hasWork || head !== task.start || task.kind === "pull";
  yield* count("pull requests", chronicle.pullsOf(task.id), Number(needsPull));
  if (rounds.at(-1)?.result?.endedAt !== published.result) yield "the last result is not published";
}

function* ofSubject(chronicle: Chronicle, subject: Subject): Generator<string> {
  const { number, pull, entries, labels } = subject;
  const ledgers = [...chronicle.ledgers.values()];
  const ledger = pull ? ledgers.find(({ task }) => task.branch === pull.branch) : ledgers.at(-1);
  const place = ledger && (chronicle.pullsOf(ledger.task.id)[0] ?? chronicle.github.issue);
  const statuses = entries.filter((entry) => "body" in entry && entry.body.includes(STATUS_MARKER));
  yield* count("status comments", statuses, Number(place?.number === number));

  const states = [...labels].flatMap((name) => /^untilgreen: (.*)/.exec(name)?.[1] ?? []).join(" and ");
  const isOver = !ledger || chronicle.closingOf(ledger.task.id) || subject.closedAt;
  // A closed pull request may keep its result, but it is nobody's turn there.
  const right = isOver ? (pull || subject.closedAt ? ["", "passed", "failed"] : [""]) : [stateOf(ledger)];
  if (!right.includes(states)) yield `its state is "${states}", not "${right.join('" or "')}"`;
  yield* mishandledThreads(chronicle, subject);
}

function stateOf({ rounds, head }: Ledger): string {
  const outcome = rounds.at(-1)?.result?.outcome;
  if (outcome === "max_attempts" || outcome === "failed" || outcome === "agent_error") return "failed";
  if (outcome === "needs_input" || outcome === "needs_approval") return "waiting";
  return rounds.some(({ result }) => result?.outcome === "passed" && result.head === head) ? "passed" : "waiting";
}
