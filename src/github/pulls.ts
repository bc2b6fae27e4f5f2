import { messageOf } from "../model/errors.ts";
import { createOnce, type GitHub, ONCE, statusOf } from "./client.ts";

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft: boolean;
}

/** Returns the number of the branch's open pull request, which may have been there already. */
export async function openPull(github: GitHub, pull: NewPull): Promise<number> {
  const { octokit, repo } = github;
  const find = async () => {
    const query = { ...repo, head: `${repo.owner}:${pull.head}`, state: "open" } as const;
    return (await octokit.request("GET /repos/{owner}/{repo}/pulls", query)).data[0]?.number;
  };
  const create = async () =>
    (await octokit.request("POST /repos/{owner}/{repo}/pulls", { ...repo, ...pull, ...ONCE })).data.number;
  try {
    return await createOnce(create, find);
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
    // Some private repositories have no drafts.
    if (pull.draft && /draft/i.test(messageOf(error))) return openPull(github, { ...pull, draft: false });
    return (await find()) ?? Promise.reject(error);
  }
}

export async function setDraft({ octokit }: GitHub, nodeId: string, draft: boolean): Promise<void> {
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  await octokit.graphql(`mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`, {
    id: nodeId,
  });
}
