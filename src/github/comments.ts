import { allPages, createOnce, type GitHub, ONCE, unlessMissing } from "./client.ts";
import { ownLogin } from "./permissions.ts";

/** Returns the new comment's id. */
export function postComment({ octokit, repo }: GitHub, number: number, body: string): Promise<number> {
  const issue = { ...repo, issue_number: number };
  const route = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
  return createOnce(
    async () => Number((await octokit.request(`POST ${route}`, { ...issue, body, ...ONCE })).data.id),
    async () => {
      const comments = await allPages(
        async (page) => (await octokit.request(`GET ${route}`, { ...issue, ...page })).data,
      );
      const found = comments.findLast((comment) => comment.body === body);
      // With a personal token, our comments are a person's.
      const isOurs = found && (found.user?.type === "Bot" || found.user?.login === (await ownLogin({ octokit, repo })));
      return isOurs ? Number(found.id) : undefined;
    },
  );
}

/** False if the comment is gone. */
export async function editComment({ octokit, repo }: GitHub, id: number, body: string): Promise<boolean> {
  const edit = { ...repo, comment_id: id, body };
  return !!(await octokit
    .request("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", edit)
    .catch(unlessMissing));
}

/** Puts 👀 on a comment, or on the issue or pull request itself. */
export async function acknowledge({ octokit, repo }: GitHub, number: number, comment?: number): Promise<void> {
  const reaction = { ...repo, content: "eyes" } as const;
  await (comment
    ? octokit.request("POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions", {
        ...reaction,
        comment_id: comment,
      })
    : octokit.request("POST /repos/{owner}/{repo}/issues/{issue_number}/reactions", {
        ...reaction,
        issue_number: number,
      }));
}
