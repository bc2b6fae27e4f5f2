import { join } from "node:path";
import { orderFor } from "../config/rules-hash.ts";
import { WorkTree } from "../git/work-tree.ts";
import { pushRound } from "../ledger/begin-round.ts";
import type { Round } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";
import { equip } from "./find-tools.ts";
import { plainCommitter } from "./github/committer.ts";
import type { Job } from "./github/job.ts";
import { type Workplace, work } from "./work.ts";

type Checker = Pick<Workplace, "repo" | "store" | "loop" | "env" | "secrets" | "signal"> & Pick<Job, "listenTo">;

/** The second checker: checks out the ledger's head and judges it, in a round of its own that has no agent. */
export async function checkAgain(checker: Checker, scope: Pick<Round, "skill" | "items"> = {}): Promise<Ending> {
  const { repo, store, loop, env } = checker;
  const { ledger } = store;
  const equipment = await equip(loop, "verify", {
    env,
    cwd: join(repo.root, ledger.task.directory),
    holdsWriteToken: false,
  });
  pushRound(ledger, { ...orderFor("verify", loop, currentRound(ledger).rulesFrom), ...scope });
  const workTree = new WorkTree(repo);
  await workTree.checkOut(ledger.task.branch, ledger.head);
  return work({
    ...checker,
    ...equipment,
    leavesConclusion: true,
    workTree,
    commit: plainCommitter(checker),
    emit: checker.listenTo(ledger),
  });
}
