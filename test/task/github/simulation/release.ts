import { TASKS } from "../../../../src/git/own-refs.ts";
import { ADDITIONS_FILE } from "../../../../src/ledger/additions.ts";
import type { GitModel } from "./git-model.ts";
import { type GitHubModel, ISSUE } from "./github-model.ts";

/** Takes from the issue's first task what the release never wrote: additions.json, state labels, and notices of results. */
export function storeAsTheRelease(github: GitHubModel, git: GitModel): void {
  git.commitOn(`${TASKS}issue-${ISSUE}`, { [ADDITIONS_FILE]: null });
  for (const subject of github.subjects) {
    subject.labels = new Set([...subject.labels].filter((name) => !name.startsWith("untilgreen:")));
    subject.entries = subject.entries.filter((entry) => !("body" in entry && entry.body.includes(":answer round:")));
  }
}
