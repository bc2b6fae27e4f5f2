import { createOnce, type GitHub, ignoreStatus, NO_RESEND } from "./client.ts";
import { ownLogin } from "./permissions.ts";

async function commentsWithBody({ octokit, repo }: GitHub, number: number, body: string) {
  const query = { ...repo, issue_number: number, per_page: 100 };
  return (await octokit.paginate(octokit.rest.issues.listComments, query)).filter((comment) => comment.body === body);
}

export async function hasBotComment(github: GitHub, number: number, body: string): Promise<boolean> {
  return (await commentsWithBody(github, number, body)).some(({ user }) => user?.type === "Bot");
}

/** Returns the new comment's id. */
export async function postComment(github: GitHub, number: number, body: string): Promise<number> {
  const comment = { ...github.repo, issue_number: number, body, ...NO_RESEND };
  const create = async () => (await github.octokit.rest.issues.createComment(comment)).data.id;
  const find = async () => {
    const found = (await commentsWithBody(github, number, body)).at(-1);
    // With a personal token, the author of our comments is a person and not a bot.
    const isOurs = found && (found.user?.type === "Bot" || found.user?.login === (await ownLogin(github)));
    return isOurs ? found.id : undefined;
  };
  return Number(await createOnce(create, find));
}

/** Returns false if the comment has been deleted. */
export async function editComment({ octokit, repo }: GitHub, id: number, body: string): Promise<boolean> {
  return !!(await octokit.rest.issues.updateComment({ ...repo, comment_id: id, body }).catch(ignoreStatus(404)));
}

/** Puts 👀 on a comment, or on the issue or pull request itself. */
export async function acknowledge({ octokit, repo }: GitHub, number: number, comment?: number): Promise<void> {
  const reaction = { ...repo, content: "eyes" } as const;
  if (comment) await octokit.rest.reactions.createForIssueComment({ ...reaction, comment_id: comment });
  else await octokit.rest.reactions.createForIssue({ ...reaction, issue_number: number });
}
