import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Ci } from "../model/timeline.ts";
import { GATE } from "./checks.ts";
import { type GitHub, statusOf } from "./client.ts";
import type { Page } from "./timeline-query.ts";

const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { commits(last: 1) { nodes { commit { oid
    statusCheckRollup { contexts(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { __typename
      ... on CheckRun { databaseId name status conclusion checkSuite { workflowRun { workflow { name } } } }
      ... on StatusContext { context state description } } } } } } } } }
}`;

type Context =
  | { __typename: "StatusContext"; context: string; state: string; description: string | null }
  | {
      __typename: "CheckRun";
      databaseId: number | null;
      name: string;
      status: string;
      conclusion: string | null;
      checkSuite: { workflowRun: { workflow: { name: string } } | null } | null;
    };

interface Answer {
  repository: {
    pullRequest: {
      commits: { nodes: { commit: { oid: string; statusCheckRollup: { contexts: Page<Context> } | null } }[] };
    };
  };
}

/** How others have judged a pull request's head. Undefined if the token may not see that. */
export async function readCi({ octokit, repo }: GitHub, number: number, ownWorkflow: string): Promise<Ci | undefined> {
  const ci: Ci = { commit: "", running: false, failed: [] };
  for (let after: string | null | undefined, more = true; more; ) {
    const answer: Answer | undefined = await octokit
      .graphql<Answer>(QUERY, { ...repo, number, after })
      .catch((error) => {
        return error.errors?.[0]?.type === "FORBIDDEN" ? undefined : Promise.reject(error);
      });
    const commit = answer?.repository.pullRequest.commits.nodes[0]?.commit;
    if (!commit) return undefined;
    const page = commit.statusCheckRollup?.contexts;
    ci.commit = commit.oid;
    for (const context of page?.nodes ?? []) if (context) tally(ci, context, ownWorkflow);
    [after, more] = [page?.pageInfo.endCursor, !!page?.pageInfo.hasNextPage];
  }
  return ci;
}

function tally(ci: Ci, context: Context, ownWorkflow: string): void {
  if (context.__typename === "StatusContext") {
    if (context.context === GATE) ci.gate = context.state.toLowerCase();
    else if (context.state === "FAILURE" || context.state === "ERROR")
      ci.failed.push({ name: context.context, said: context.description ?? "" });
    return;
  }
  const workflow = context.checkSuite?.workflowRun?.workflow.name;
  if (context.name.startsWith(`${GATE} / `) || workflow === ownWorkflow) return;
  ci.running ||= context.status !== "COMPLETED";
  if (context.conclusion !== "FAILURE" && context.conclusion !== "TIMED_OUT") return;
  // A job and its check run share their id.
  ci.failed.push(
    workflow ? { name: `${workflow} / ${context.name}`, job: context.databaseId ?? undefined } : { name: context.name },
  );
}

/** Streams a job's log into a file. False if it has expired, or we may not read it. */
export async function downloadJobLog({ octokit, repo }: GitHub, job: number, path: string): Promise<boolean> {
  try {
    const request = { parseSuccessResponseBody: false };
    const { data } = await octokit.request("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", {
      ...repo,
      job_id: job,
      request,
    });
    await pipeline(data as unknown as AsyncIterable<Uint8Array>, createWriteStream(path));
    return true;
  } catch (error) {
    if ([403, 404, 410].includes(statusOf(error) ?? 0)) return false;
    throw error;
  }
}
