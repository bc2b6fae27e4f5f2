import { join } from "node:path";
import { writeBundle } from "../../git/bundle.ts";
import { refsUnder } from "../../git/history.ts";
import { TASKS, WORK } from "../../git/own-refs.ts";
import { LeaseLost, LedgerStore, PushRefused } from "../../ledger/store.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { Job } from "./job.ts";

/** For a job that has failed. What GitHub would not take goes into a bundle, which a later step can upload. */
export async function sayWhereWorkIs(
  { repo, secrets, tempDir, warn }: Pick<Job, "repo" | "secrets" | "tempDir" | "warn">,
  error: unknown,
): Promise<void> {
  if (error instanceof LeaseLost || error instanceof UsageError) return;
  try {
    for (const id of await refsUnder(repo, WORK)) {
      const { task, head } = (await LedgerStore.open(repo, secrets, id))?.ledger ?? {};
      if (!task || head === task.start) continue;
      if (!(error instanceof PushRefused)) {
        warn(`the attempts that were pushed are kept at ${WORK}${id}`);
        continue;
      }
      const path = join(tempDir, `untilgreen-${id}.bundle`);
      await writeBundle(repo, path, [WORK + id, TASKS + id], [task.start]);
      warn(
        `nothing could be pushed, so the commits are in ${path}. The runner deletes it when the job ends: keep it with actions/upload-artifact, then run "git fetch <bundle> ${WORK}${id}"`,
      );
    }
  } catch (failure) {
    warn(`could not bundle the commits, which are under ${WORK} in ${repo.root}: ${messageOf(failure)}`);
  }
}
