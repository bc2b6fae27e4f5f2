import { RUNNER } from "../../git/own-refs.ts";
import { hasRunEnded } from "../../github/workflow.ts";
import type { DayStorage } from "../../ledger/day/storage.ts";
import type { Job } from "./job.ts";

/** Each commit replaces the last. It is outside refs/untilgreen/, so that a fetch of that without "+" still succeeds. */
const DAY = "refs/untilgreen-spend/day";
const FILE = "day.json";

/** The day's record for all tasks on GitHub. Of two jobs that write it at once, git lets only one push. */
export function dayOnGitHub({ repo, remote, github, runId }: Job): DayStorage {
  return {
    holder: runId,
    longestPauseMs: 60_000,
    howToReset: `run "git push origin :${DAY}"`,
    async read() {
      const version = await remote.fetch(DAY);
      return version ? { version, bytes: (await repo.objects.file(version, FILE)) ?? Buffer.alloc(0) } : {};
    },
    async replace({ version }, text) {
      const draft = { parent: undefined, message: "Spend in the last 24 hours", author: RUNNER };
      const commit = await repo.objects.commitFiles({ ...draft, files: [[FILE, text]] });
      return (await remote.push([{ ref: DAY, to: commit, from: version ?? null }]))?.text;
    },
    hasEnded: (holder) => hasRunEnded(github, holder),
  };
}
