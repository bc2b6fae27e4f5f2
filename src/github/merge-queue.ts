import type { Query } from "@octokit/graphql-schema";
import { type Gate, setGate } from "./checks.ts";
import type { GitHub } from "./client.ts";
import { rulesFor } from "./settings.ts";

const MERGE_GROUP_GATE: Gate = { state: "success", description: "Each pull request was judged before it was queued" };

const QUERY = `query ($owner: String!, $repo: String!, $branch: String!) {
  repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) { id } }
}`;

/** A merge queue wants each required status on its own commit too. A pull request joins it only with its gate open. */
export function openMergeGroupGate(github: GitHub, commit: string): Promise<void> {
  return setGate(github, commit, MERGE_GROUP_GATE);
}

/** REST shows a ruleset's merge queue. One from classic branch protection shows only in GraphQL. */
export async function hasMergeQueue(github: GitHub, branch: string): Promise<boolean> {
  if ((await rulesFor(github, branch)).includes("merge_queue")) return true;
  const { repository } = await github.octokit.graphql<Query>(QUERY, { ...github.repo, branch });
  return !!repository?.mergeQueue;
}
