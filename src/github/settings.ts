import { allPages, type GitHub, IMPATIENT, unlessMissing } from "./client.ts";

/** Rejects if the token cannot see the repository, which later answers could not tell from a missing label. */
export async function reachRepository({ octokit, repo }: GitHub): Promise<void> {
  await octokit.request("GET /repos/{owner}/{repo}", { ...repo, ...IMPATIENT });
}

/** One setting covers creating and approving, though its field names only the second. */
export async function mayActionsOpenPulls({ octokit, repo }: GitHub): Promise<boolean> {
  const { data } = await octokit.request("GET /repos/{owner}/{repo}/actions/permissions/workflow", {
    ...repo,
    ...IMPATIENT,
  });
  return data.can_approve_pull_request_reviews;
}

export async function hasLabel({ octokit, repo }: GitHub, name: string): Promise<boolean> {
  const query = { ...repo, ...IMPATIENT, name };
  return !!(await octokit.request("GET /repos/{owner}/{repo}/labels/{name}", query).catch(unlessMissing));
}

/** The types of the rulesets' rules for a branch, which need not exist. */
export async function rulesFor({ octokit, repo }: GitHub, branch: string): Promise<string[]> {
  const rules = await allPages(async (page) => {
    const request = { ...repo, ...IMPATIENT, ...page, branch };
    return (await octokit.request("GET /repos/{owner}/{repo}/rules/branches/{branch}", request)).data;
  });
  return [...new Set(rules.map(({ type }) => type))];
}
