import { messageOf } from "../model/errors.ts";
import type { Actor } from "../model/timeline.ts";
import { type GitHub, IMPATIENT, isRateLimit, statusOf, unlessMissing } from "./client.ts";

/** Looked up, since `author_association` is no permission. Someone whom GitHub does not know is no writer. */
export async function isWriter({ octokit, repo }: GitHub, actor: Actor): Promise<boolean> {
  if (actor.bot) return false;
  const found = await octokit
    .request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { ...repo, username: actor.login })
    .catch(unlessMissing);
  return found?.data.permission === "admin" || found?.data.permission === "write";
}

/**
 * The write permissions that publishing needs and the token lacks. GitHub will not list a token's permissions, so each
 * is tried with a request that could never succeed: that is answered 403 without the permission, and 404 or 422 with it.
 */
export async function missingPermissions(github: GitHub, defaultBranch: string, issue?: number): Promise<string[]> {
  const { octokit } = github;
  const repo = { ...github.repo, ...IMPATIENT };
  const nowhere = "0".repeat(40);
  const probes: Record<string, (() => Promise<unknown>) | undefined> = {
    "pull-requests": () =>
      octokit.request("POST /repos/{owner}/{repo}/pulls", {
        ...repo,
        title: "-",
        head: defaultBranch,
        base: defaultBranch,
      }),
    checks: () => octokit.request("POST /repos/{owner}/{repo}/check-runs", { ...repo, name: "-", head_sha: nowhere }),
    statuses: () =>
      octokit.request("POST /repos/{owner}/{repo}/statuses/{sha}", { ...repo, sha: nowhere, state: "pending" }),
    // Feedback that comes during a round gets its own by dispatch.
    actions: () => octokit.request("POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel", { ...repo, run_id: 0 }),
    issues: issue
      ? () =>
          octokit.request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
            ...repo,
            issue_number: issue,
            body: "",
          })
      : undefined,
  };
  const missing: string[] = [];
  for (const [permission, probe] of Object.entries(probes)) {
    try {
      await probe?.();
    } catch (error) {
      // Asking on would prolong the limit, and publishing names a missing permission too.
      if (isRateLimit(error)) break;
      // Only this refusal is the token's. A personal token can never make check runs, and Actions may be barred from pull requests.
      if (statusOf(error) === 403 && /not accessible by integration/.test(messageOf(error))) missing.push(permission);
    }
  }
  return missing;
}

/** Whether we act as GITHUB_TOKEN, whose pushes and pull requests start no CI by themselves. */
export async function isActions(github: GitHub): Promise<boolean> {
  return (await ownLogin(github)) === "github-actions";
}

export async function ownLogin({ octokit }: GitHub): Promise<string> {
  const { viewer } = await octokit.graphql<{ viewer: { login: string } }>("{ viewer { login } }");
  return viewer.login.replace(/\[bot\]$/, "");
}
