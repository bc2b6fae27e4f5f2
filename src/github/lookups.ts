import { buffer } from "node:stream/consumers";
import { type GitHub, ignoreStatus } from "./client.ts";

// The app has no clone and keeps no state, so it reads these through the API.

export async function commitAt({ octokit, repo }: GitHub, ref: string): Promise<string | undefined> {
  const found = await octokit.rest.git.getRef({ ...repo, ref: ref.replace(/^refs\//, "") }).catch(ignoreStatus(404));
  return found?.data.object.sha;
}

/** Takes a commit, because the contents API is not documented to accept a custom ref. */
export async function fileAt({ octokit, repo }: GitHub, commit: string, path: string): Promise<Buffer | undefined> {
  // Only the raw format carries more than 1 MiB. We stream it, or Octokit would decode it by its content type.
  const raw = { mediaType: { format: "raw" }, request: { parseSuccessResponseBody: false } };
  const found = await octokit.rest.repos.getContent({ ...repo, path, ref: commit, ...raw }).catch(ignoreStatus(404));
  return found && buffer(found.data as unknown as AsyncIterable<Uint8Array>);
}

/** Returns undefined if the number belongs to an issue. */
export async function findPull({ octokit, repo }: GitHub, number: number) {
  return (await octokit.rest.pulls.get({ ...repo, pull_number: number }).catch(ignoreStatus(404)))?.data;
}

/** When GitHub got the push that moved the branch to this commit. Undefined if that is not among its latest pushes. */
export async function pushTime({ octokit, repo }: GitHub, branch: string, commit: string): Promise<string | undefined> {
  const request = { ...repo, ref: `refs/heads/${branch}`, direction: "desc", per_page: 30 } as const;
  const found = await octokit.rest.repos.listActivities(request).catch(ignoreStatus(403, 404));
  return found?.data.find(({ after }) => after === commit)?.timestamp;
}
