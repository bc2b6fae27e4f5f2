import { messageOf } from "../model/errors.ts";
import type { Actor } from "../model/timeline.ts";
import { FAIL_FAST, type GitHub, ignoreStatus, isRateLimit, statusOf } from "./client.ts";

/** Asks the API, because `author_association` is not a permission. An unknown login is not a writer. */
export async function isWriter({ octokit, repo }: GitHub, actor: Actor): Promise<boolean> {
  if (actor.bot) return false;
  const query = { ...repo, username: actor.login };
  const found = await octokit.rest.repos.getCollaboratorPermissionLevel(query).catch(ignoreStatus(404));
  return found?.data.permission === "admin" || found?.data.permission === "write";
}

/**
 * The write permissions that publishing needs and the token lacks. GitHub will not list a token's permissions, so we
 * probe each with a request that can never succeed. The answer is 403 without the permission, and 404 or 422 with it.
 */
export async function missingPermissions(github: GitHub, defaultBranch: string, issue?: number): Promise<string[]> {
  const { rest } = github.octokit;
  const common = { ...github.repo, ...FAIL_FAST };
  const noCommit = "0".repeat(40);
  const probes = {
    "pull-requests": () => rest.pulls.create({ ...common, title: "-", head: defaultBranch, base: defaultBranch }),
    checks: () => rest.checks.create({ ...common, name: "-", head_sha: noCommit }),
    statuses: () => rest.repos.createCommitStatus({ ...common, sha: noCommit, state: "pending" }),
    // We need this permission to dispatch another round for feedback that arrives during this one.
    actions: () => rest.actions.cancelWorkflowRun({ ...common, run_id: 0 }),
    issues: () => issue && rest.issues.createComment({ ...common, issue_number: issue, body: "" }),
  };
  const missing: string[] = [];
  for (const [permission, probe] of Object.entries(probes)) {
    try {
      await probe();
    } catch (error) {
      // More probes would prolong the rate limit. If a permission is missing, publishing will report it later.
      if (isRateLimit(error)) break;
      // Other 403s are not about permissions: a personal token can never create check runs, and a repository setting
      // may bar Actions from opening pull requests.
      if (statusOf(error) === 403 && /not accessible by integration/.test(messageOf(error))) missing.push(permission);
    }
  }
  return missing;
}

/** Whether the token is GITHUB_TOKEN, whose pushes and pull requests do not start CI by themselves. */
export async function isActions(github: GitHub): Promise<boolean> {
  return (await ownLogin(github)) === "github-actions";
}

export async function ownLogin({ octokit }: GitHub): Promise<string> {
  const { viewer } = await octokit.graphql<{ viewer: { login: string } }>("{ viewer { login } }");
  return viewer.login.replace(/\[bot\]$/, "");
}
