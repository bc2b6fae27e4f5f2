// Does what a user does: opens an issue, labels it, and merges the pull request that comes back.
import { GATE } from "../../src/github/checks.ts";
import type { GitHub } from "../../src/github/client.ts";
import { WORKFLOW } from "../../src/github/workflow.ts";
import { waitFor } from "./wait.ts";
import { runsOf } from "./workflow-runs.ts";

export async function openIssue({ octokit, repo }: GitHub): Promise<number> {
  const issue = { title: "sum([]) throws", body: "The sum of an empty list should be 0." };
  return (await octokit.rest.issues.create({ ...repo, ...issue })).data.number;
}

/** Returns a sentence about the merged pull request. Throws at the first thing that a user would not expect. */
export async function takeIssueToMerge(github: GitHub, issue: number): Promise<string> {
  const { repo } = github;
  const { issues, pulls, repos } = github.octokit.rest;
  await afterOurWorkflow(github, "the label", () =>
    issues.addLabels({ ...repo, issue_number: issue, labels: ["loop"] }),
  );

  const pull = (await pulls.list(repo)).data.find(({ head }) => head.ref.startsWith(`loop/${issue}-`));
  if (!pull) throw new Error(`the workflow opened no pull request; the comments on issue #${issue} may say why`);
  const { statuses } = (await repos.getCombinedStatusForRef({ ...repo, ref: pull.head.sha })).data;
  const gate = statuses.find(({ context }) => context === GATE);
  if (gate?.state !== "success") throw new Error(`the merge gate of ${pull.html_url} is ${gate?.state ?? "missing"}`);
  if (pull.draft) throw new Error(`${pull.html_url} has passed, but is still a draft`);

  const merge = () => pulls.merge({ ...repo, pull_number: pull.number, sha: pull.head.sha });
  await afterOurWorkflow(github, "the merge", merge);
  const isClosed = async () => (await issues.get({ ...repo, issue_number: issue })).data.state === "closed";
  await waitFor(`the merge to close issue #${issue}`, isClosed, 60_000);
  return `Issue #${issue} became ${pull.html_url}, which is merged. Its gate said: ${gate.description}`;
}

/** Acts, and waits until our workflow has run for that. Throws if one of its new runs has failed. */
async function afterOurWorkflow(github: GitHub, cause: string, act: () => Promise<unknown>): Promise<void> {
  const earlier = new Set((await runsOf(github, WORKFLOW)).map(({ id }) => id));
  await act();
  const runs = await waitFor(`${WORKFLOW} to run for ${cause}`, async () => {
    // A pull request that a job has opened gets a run that waits for a person's approval. We never give it.
    const added = (await runsOf(github, WORKFLOW)).filter(
      ({ id, status, conclusion }) =>
        !earlier.has(id) && ![status, conclusion].includes("action_required") && status !== "waiting",
    );
    return added.length > 0 && added.every(({ status }) => status === "completed") && added;
  });
  // A run is cancelled when a newer one takes its place in the queue.
  const failed = runs.find(({ conclusion }) => !["success", "skipped", "cancelled"].includes(conclusion ?? ""));
  if (failed) throw new Error(`the run for ${cause} ended with ${failed.conclusion}; see ${failed.html_url}`);
}
