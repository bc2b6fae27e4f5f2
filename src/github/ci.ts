import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { CheckRun, PageInfo, Query, StatusCheckRollupContext } from "@octokit/graphql-schema";
import type { Ci } from "../model/timeline.ts";
import { GATE } from "./checks.ts";
import { type GitHub, ignoreGraphqlError, ignoreStatus } from "./client.ts";

const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { commits(last: 1) { nodes { commit { oid
    statusCheckRollup { contexts(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { __typename
      ... on CheckRun { databaseId name status conclusion
        checkSuite { databaseId workflowRun { event workflow { databaseId name } } } }
      ... on StatusContext { context state description } } } } } } } } }
}`;

/**
 * The results of other CI on a pull request's head, or undefined if the token may not read them.
 * `graphql.paginate` cannot page this query: it finds no cursor inside a list, and rejects a commit with no checks.
 */
export async function readCi({ octokit, repo }: GitHub, number: number, ownWorkflow: string): Promise<Ci | undefined> {
  const ci: Ci = { commit: "", running: false, failed: [] };
  const all: StatusCheckRollupContext[] = [];
  let page: PageInfo | undefined;
  do {
    const variables = { ...repo, number, after: page?.endCursor };
    const answer = await octokit.graphql<Query>(QUERY, variables).catch(ignoreGraphqlError("FORBIDDEN"));
    const commit = answer?.repository?.pullRequest?.commits.nodes?.[0]?.commit;
    if (!commit) return undefined;
    ci.commit = commit.oid;
    const contexts = commit.statusCheckRollup?.contexts;
    for (const context of contexts?.nodes ?? []) if (context) all.push(context);
    page = contexts?.pageInfo;
  } while (page?.hasNextPage);
  for (const context of withoutSuperseded(all)) tally(ci, context, ownWorkflow);
  return ci;
}

/** GitHub lists every run of a check on the commit, in no promised order. The newest has the highest id. */
function withoutSuperseded(contexts: StatusCheckRollupContext[]): StatusCheckRollupContext[] {
  const oldestFirst = contexts
    .filter((context): context is CheckRun => !("state" in context))
    .sort((one, other) => (one.databaseId ?? 0) - (other.databaseId ?? 0));
  const newest = new Map(oldestFirst.map((run) => [checkOf(run), run]));
  return contexts.filter((context) => "state" in context || newest.get(checkOf(context)) === context);
}

/** What all runs of one check share. Each run of a workflow has a new check suite, while another app keeps its own. */
function checkOf({ name, checkSuite }: CheckRun): string {
  const run = checkSuite?.workflowRun;
  return JSON.stringify(run ? [run.workflow.databaseId, run.event, name] : [checkSuite?.databaseId, name]);
}

/**
 * The pull requests of a workflow run or a check that are this repository's. GitHub also lists those that lead from
 * the same branch into another repository, and their numbers mean something else here.
 */
export function ownPulls<Pull extends { base: { repo: { id: number } } }>(
  pulls: readonly (Pull | null)[],
  repositoryId: number | undefined,
): Pull[] {
  return pulls.filter((pull): pull is Pull => !!pull && pull.base.repo.id === repositoryId);
}

function tally(ci: Ci, context: StatusCheckRollupContext, ownWorkflow: string): void {
  if ("state" in context) {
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

/** Streams a job's log into a file. Returns false if the log has expired, or the token may not read it. */
export async function downloadJobLog({ octokit, repo }: GitHub, job: number, path: string): Promise<boolean> {
  const query = { ...repo, job_id: job, request: { parseSuccessResponseBody: false } };
  const log = await octokit.rest.actions.downloadJobLogsForWorkflowRun(query).catch(ignoreStatus(403, 404, 410));
  if (log) await pipeline(log.data as AsyncIterable<Uint8Array>, createWriteStream(path));
  return !!log;
}
