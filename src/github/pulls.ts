import { messageOf } from "../model/errors.ts";
import type { Actor } from "../model/timeline.ts";
import { createOnce, type GitHub, NO_RESEND, statusOf } from "./client.ts";

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft: boolean;
}

interface Opened {
  number: number;
  /** "us" if this call has opened it, and null for a deleted account. */
  author: Actor | "us" | null;
}

/** Returns the new pull request, or the one that is already open from the branch to that base. */
export async function openPull(github: GitHub, pull: NewPull): Promise<Opened> {
  const { octokit, repo } = github;
  const find = async () =>
    (await pullsOfBranch(github, pull.head)).find(({ isOpen, base }) => isOpen && base === pull.base);
  const create = async () => {
    const { data } = await octokit.rest.pulls.create({ ...repo, ...pull, ...NO_RESEND });
    return { number: data.number, author: "us" } as const;
  };
  try {
    return await createOnce<Opened>(create, find);
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
    // Some private repositories do not allow drafts.
    if (pull.draft && /draft/i.test(messageOf(error))) return openPull(github, { ...pull, draft: false });
    return (await find()) ?? Promise.reject(error);
  }
}

/** The branch's pull requests, closed ones too. */
export async function pullsOfBranch({ octokit, repo }: GitHub, branch: string) {
  const { data } = await octokit.rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state: "all" });
  return data.map(({ number, user, body, state, base }) => ({
    number,
    author: user && { login: user.login, bot: user.type === "Bot" },
    body: body ?? "",
    isOpen: state === "open",
    base: base.ref,
  }));
}

export async function setDraft({ octokit }: GitHub, nodeId: string, draft: boolean): Promise<void> {
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await octokit.graphql(query, { id: nodeId });
}

type PullText = Pick<NewPull, "title" | "body">;

/** Reads the text just before it writes it, and sends only what differs, so that a person's recent edits are kept. */
export async function editPull({ octokit, repo }: GitHub, number: number, edit: (text: PullText) => PullText) {
  const pull = { ...repo, pull_number: number };
  const { data } = await octokit.rest.pulls.get(pull);
  const before = { title: data.title, body: data.body ?? "" };
  const { title, body } = edit(before);
  const changed = { ...(title !== before.title && { title }), ...(body !== before.body && { body }) };
  if (Object.keys(changed).length > 0) await octokit.rest.pulls.update({ ...pull, ...changed });
}

/** Each name is a login, or "org/team". */
export async function requestReviewers({ octokit, repo }: GitHub, number: number, names: string[]): Promise<void> {
  const reviewers = names.filter((name) => !name.includes("/"));
  const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
  await octokit.rest.pulls.requestReviewers({ ...repo, pull_number: number, reviewers, team_reviewers });
}
