import type { Finding } from "../model/digest.ts";
import { shorten } from "../text/format.ts";
import { allPages, createOnce, type GitHub, ONCE } from "./client.ts";

export const ATTEMPT_CHECK = "untilgreen / attempt";
export const ROUND_CHECK = "untilgreen / round";
export const GATE = "untilgreen";

/** GitHub allows 20 characters for the identifier and the label, and 40 for the description. */
export interface Button {
  identifier: string;
  label: string;
  description: string;
}

export interface CheckRun {
  name: string;
  sha: string;
  externalId: string;
  conclusion: "success" | "failure" | "neutral";
  title: string;
  summary: string;
  findings: (Finding & { check: string; required: boolean })[];
  /** A press reaches only the app that made the check run. */
  buttons?: Button[];
}

export async function hasCheckRun({ octokit, repo }: GitHub, run: Pick<CheckRun, "name" | "sha" | "externalId">) {
  const query = { ...repo, ref: run.sha, check_name: run.name, filter: "all" } as const;
  const route = "GET /repos/{owner}/{repo}/commits/{ref}/check-runs";
  const runs = await allPages(async (page) => (await octokit.request(route, { ...query, ...page })).data.check_runs);
  return runs.some((other) => other.external_id === run.externalId);
}

/** Made complete, since GitHub may refuse an update from a later workflow run. */
export async function createCheckRun(github: GitHub, run: CheckRun): Promise<void> {
  const { name, sha, externalId, conclusion, title, summary } = run;
  // GitHub takes 50 in a request, which is as many as anyone reads.
  const annotations = run.findings.slice(0, 50).map(({ path, line, message, check, required }) => ({
    path,
    start_line: Math.max(1, line),
    end_line: Math.max(1, line),
    annotation_level: required ? ("failure" as const) : ("warning" as const),
    title: check,
    message: message || "Failed here",
  }));
  const body = {
    name,
    head_sha: sha,
    external_id: externalId,
    status: "completed",
    conclusion,
    output: { title, summary, annotations },
    actions: run.buttons,
  } as const;
  await createOnce<unknown>(
    () => github.octokit.request("POST /repos/{owner}/{repo}/check-runs", { ...github.repo, ...body, ...ONCE }),
    async () => (await hasCheckRun(github, run)) || undefined,
  );
}

export interface Gate {
  state: "success" | "failure" | "pending";
  description: string;
}

/** The merge gate is a commit status, since a check run made by Actions can land in any suite. */
export async function setGate({ octokit, repo }: GitHub, sha: string, gate: Gate, url?: string): Promise<void> {
  // GitHub refuses a description with characters outside the basic plane.
  const description = shorten(gate.description.replace(/[^\0-\uffff]/gu, ""), 140);
  await octokit.request("POST /repos/{owner}/{repo}/statuses/{sha}", {
    ...repo,
    sha,
    context: GATE,
    state: gate.state,
    description,
    target_url: url,
  });
}
