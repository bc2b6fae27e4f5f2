import { type GitHub, ignoreStatus } from "./client.ts";

/** One setting covers both creating and approving pull requests, though its field names only approving. */
export async function mayActionsOpenPulls({ octokit, repo }: GitHub): Promise<boolean> {
  const { data } = await octokit.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
  return data.can_approve_pull_request_reviews;
}

export async function hasLabel({ octokit, repo }: GitHub, name: string): Promise<boolean> {
  return !!(await octokit.rest.issues.getLabel({ ...repo, name }).catch(ignoreStatus(404)));
}

/** The types of the ruleset rules that apply to a branch. The branch need not exist. */
export async function rulesFor({ octokit, repo }: GitHub, branch: string): Promise<string[]> {
  const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
  return [...new Set(rules.map(({ type }) => type))];
}
