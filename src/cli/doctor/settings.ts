import { originOf } from "../../git/installation.ts";
import { FAIL_FAST, type GitHub, statusOf } from "../../github/client.ts";
import { connect } from "../../github/connect.ts";
import { hasLabel, mayActionsOpenPulls, rulesFor } from "../../github/settings.ts";
import { defaultBranchOf } from "../../github/workflow.ts";
import type { LocalProject } from "../../task/local/project.ts";
import { type Finding, ok, problem, unchecked } from "./finding.ts";
import { examineMergeQueue } from "./merge-queue.ts";
import type { Inputs, Workflow } from "./read-workflow.ts";
import { hasOwnToken } from "./workflow.ts";

const REFUSING_RULES = ["creation", "update", "pull_request", "required_status_checks", "required_deployments"];

export async function examineSettings(
  { repo, env }: LocalProject,
  inputs: Inputs,
  workflow: Workflow | undefined,
): Promise<Finding[]> {
  const skipped = (why: string) => [unchecked(`the settings, the label, the rulesets and the merge queue: ${why}`)];
  const token = (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
  if (!token) return skipped("set GITHUB_TOKEN or GH_TOKEN to have them read");
  const origin = await originOf(repo);
  if (!origin) return skipped("the remote origin names no repository on GitHub");
  // The remote gives only the repository's name. Where the token goes is never its choice.
  const apiUrl = env.GITHUB_API_URL || (origin.host === "github.com" ? "https://api.github.com" : undefined);
  if (!apiUrl) return skipped("origin is not on github.com; set GITHUB_API_URL to your server's API");
  const restUrl = apiUrl.replace(/\/$/, "");
  const github = connect({
    apiUrl: restUrl,
    // GitHub Enterprise Server has REST under /api/v3, and GraphQL at /api/graphql.
    graphqlUrl: `${restUrl.replace(/\/v3$/, "")}/graphql`,
    repo: { owner: origin.owner, repo: origin.repo },
    token: async () => token,
    ...FAIL_FAST,
  });
  let defaultBranch: string;
  try {
    // This comes first, or the 404 for a repository that the token cannot see would read as a missing label.
    defaultBranch = await defaultBranchOf(github);
  } catch (error) {
    const text = `${origin.owner}/${origin.repo} cannot be read (${answerOf(error)})`;
    return [problem(text, "check the token, the remote and the network"), ...skipped("GitHub did not show them")];
  }
  const unread = (what: string) => (error: unknown) => [unchecked(`${what} (${answerOf(error)})`)];
  return [
    ...(await examinePulls(github, inputs).catch(
      unread("whether Actions may open pull requests, which only an administrator's token can read"),
    )),
    ...(await examineLabel(github).catch(unread("the label"))),
    ...(await examineRules(github, inputs).catch(unread("the rulesets"))),
    ...(workflow ? await examineMergeQueue(github, defaultBranch, workflow).catch(unread("the merge queue")) : []),
  ];
}

/** Only the status, since the message about a malformed token quotes it. */
function answerOf(error: unknown): string {
  const status = statusOf(error);
  return status && status < 500 ? `HTTP ${status}` : "no usable answer";
}

async function examinePulls(github: GitHub, inputs: Inputs): Promise<Finding[]> {
  if (hasOwnToken(inputs)) return [ok("pull requests are opened with a token of your own")];
  if (await mayActionsOpenPulls(github)) return [ok("Actions may open pull requests")];
  const fix = 'in Settings > Actions > General, tick "Allow GitHub Actions to create and approve pull requests"';
  return [problem("Actions may not open pull requests", fix)];
}

async function examineLabel(github: GitHub): Promise<Finding[]> {
  if (await hasLabel(github, "loop")) return [ok('the label "loop" exists')];
  return [problem('the label "loop" is missing', 'run "gh label create loop"')];
}

async function examineRules(github: GitHub, inputs: Inputs): Promise<Finding[]> {
  const prefix = inputs["branch-prefix"] || "loop/";
  if (prefix.includes("${{")) return [unchecked("the rulesets, since branch-prefix is an expression")];
  const rules = await rulesFor(github, `${prefix}1`);
  const refusing = rules.filter((rule) => REFUSING_RULES.includes(rule));
  const findings: Finding[] = [];
  if (refusing.length > 0) {
    const fix = `exclude ${prefix}** from that ruleset, or set the input branch-prefix`;
    findings.push(problem(`a ruleset would refuse a ${prefix} branch (${refusing.join(", ")})`, fix));
  }
  if (rules.includes("required_signatures") && inputs["sign-commits"]?.toLowerCase() !== "true") {
    findings.push(problem("a ruleset wants signed commits", 'set the input "sign-commits: true"'));
  }
  return [
    ...(findings.length > 0 ? findings : [ok(`no ruleset bars pushing to ${prefix}1`)]),
    unchecked("bypass lists, rules on names and contents, and classic branch protection"),
  ];
}
