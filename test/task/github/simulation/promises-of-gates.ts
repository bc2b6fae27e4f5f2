// The gate on each commit agrees with what ran on that commit, which the work log tells and not the ledger.
import type { Chronicle } from "./chronicle.ts";
import type { Status } from "./github-model.ts";

const FAILURES = ["failed", "max_attempts", "agent_error"];

export function* untrueGates(chronicle: Chronicle): Generator<string> {
  const { statuses, pulls } = chronicle.github;
  const name = ({ commit, state, description }: Status) => `${commit.slice(0, 7)} has ${state} ("${description}")`;
  for (const status of statuses) {
    if (status.state === "success" && !mayBeGreen(chronicle, status)) yield `${name(status)}, but had not passed`;
    if (status.state === "failure" && !mayBeRed(chronicle, status)) yield `${name(status)}, but had not failed`;
  }

  const latest = new Map(statuses.map((status) => [status.commit, status]));
  for (const status of latest.values()) {
    // The release never came back to a commit that the branch had left.
    if (status.at < (chronicle.releasedAt ?? 0)) continue;
    if (status.description.includes("running")) yield `${name(status)}, though all is quiet`;
    else if (status.state !== "success" && mustBeGreen(chronicle, status.commit))
      yield `${name(status)}, though it has passed`;
  }
  for (const pull of pulls.filter(({ closedAt }) => !closedAt)) {
    const status = latest.get(chronicle.github.headOf(pull));
    if (!status) yield `the head of #${pull.number} has no gate`;
    else if (status.description.includes("to be verified")) yield `${name(status)}, though all is quiet`;
  }
}

function verdictsOn({ log }: Chronicle, commit: string, until = Infinity) {
  return log.checks.filter((check) => check.commit === commit && check.at <= until).map(({ verdict }) => verdict);
}

function mayBeGreen(chronicle: Chronicle, { commit, at }: Status): boolean {
  const verdicts = verdictsOn(chronicle, commit, at);
  const last = verdicts.findLast((verdict) => verdict !== "green");
  if (last === "held") return chronicle.all("approval").some((deed) => deed.commit === commit && deed.at < at);
  return last ? last === "confirmed" : chronicle.github.authorsCommits.has(commit);
}

function mayBeRed(chronicle: Chronicle, { commit, at }: Status): boolean {
  if (verdictsOn(chronicle, commit, at).includes("failed")) return true;
  const { turns, sittings } = chronicle.log;
  const added = chronicle.git.objects.newFilesOf(commit).map(([path]) => path);
  const turn = turns.find(({ ownFile }) => ownFile && added.includes(ownFile));
  return sittings.some(
    ({ task, round, end }) =>
      task === turn?.task && round === turn.round && !!end && end.at <= at && FAILURES.includes(end.outcome),
  );
}

/** A commit that has passed is green, and so is a person's own first one, unless the branch waits there for something. */
function mustBeGreen(chronicle: Chronicle, commit: string): boolean {
  const verdicts = verdictsOn(chronicle, commit);
  if (verdicts.includes("failed")) return false;
  return [...chronicle.ledgers.values()].some(({ task, rounds, published }) => {
    const outcome = published.branchAt === commit ? rounds.at(-1)?.result?.outcome : undefined;
    if (outcome === "needs_input" || outcome === "needs_approval") return false;
    if (rounds.some(({ result }) => result?.outcome === "passed" && result.head === commit)) return true;
    // After a pass on another commit, the branch waits for that one.
    return task.kind === "pull" && commit === task.start && !verdicts.includes("held") && outcome !== "passed";
  });
}
