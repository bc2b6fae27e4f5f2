import { KEPT, WORK } from "../git/own-refs.ts";
import type { Ledger, Round } from "../ledger/format.ts";
import { agentsCommits } from "../ledger/queries.ts";
import { code } from "./inert.ts";
import { CI_NOTE } from "./parts.ts";

/** What has happened to the task's branch on GitHub, and where work is that the branch does not hold. */
export function branchNotes(ledger: Ledger, round: Round): string[] {
  const { task, published, head, rounds, hosted } = ledger;
  const { baseMerge, carriedOver = [], setAside, awaitsBase, mergedHead } = hosted ?? {};
  if (mergedHead) return [];
  const isPull = task.kind === "pull";
  const isNewStart = rounds.at(-2)?.result?.head !== round.start;
  const { branchAt = "" } = published;
  const havePushed = agentsCommits(ledger).has(branchAt) || baseMerge?.commit === branchAt;
  const work = `\`${WORK}${task.id}\``;
  return [
    isNewStart &&
      round.start === baseMerge?.commit &&
      `This round began by merging ${code(task.base)} into the work. That is no part of the agent's change.`,
    isNewStart &&
      carriedOver.includes(round.start) &&
      "The branch was written anew by its author. The agent's earlier changes were applied again, where they still fit.",
    setAside &&
      setAside.round >= round.number - 1 &&
      `Earlier work that the branch does not hold is kept at \`${KEPT}${setAside.commit}\`.`,
    // A pull request that we opened has this note in its body already.
    isPull && published.byActions && havePushed && CI_NOTE,
    isPull && round.result && head !== branchAt && `Your branch has not moved. The work so far is at ${work}.`,
    awaitsBase === head &&
      head !== branchAt &&
      `A workflow on ${code(task.base)} has changed, so GitHub takes the work only once that is merged in. The next round does that. Until then the work is kept at ${work}.`,
  ].filter((note) => typeof note === "string");
}

export function unmergedWorkText({ head, hosted }: Ledger): string | undefined {
  return hosted?.hasUnmergedWork ? `Work that the merge does not hold is kept at \`${KEPT}${head}\`.` : undefined;
}
