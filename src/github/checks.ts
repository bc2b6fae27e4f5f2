import type { Finding } from "../model/digest.ts";
import { shorten } from "../text/format.ts";
import { createOnce, type GitHub, NO_RESEND } from "./client.ts";

export const ATTEMPT_CHECK = "untilgreen / attempt";
export const ROUND_CHECK = "untilgreen / round";
export const GATE = "untilgreen";

/** GitHub allows 20 characters for the identifier and the label, and 40 for the description. */
export interface Button {
  identifier: string;
  label: string;
  description: string;
}

export interface Annotation extends Finding {
  endLine?: number;
  title: string;
  level: "failure" | "warning";
}

export interface CheckRun {
  name: string;
  sha: string;
  externalId: string;
  conclusion: "success" | "failure" | "neutral";
  title: string;
  summary: string;
  annotations: Annotation[];
  /** GitHub sends a button press only to the app that created the check run. */
  buttons?: Button[];
}

export async function hasCheckRun({ octokit, repo }: GitHub, run: Pick<CheckRun, "name" | "sha" | "externalId">) {
  const query = { ...repo, ref: run.sha, check_name: run.name, filter: "all", per_page: 100 } as const;
  const runs = await octokit.paginate(octokit.rest.checks.listForRef, query);
  return runs.some((other) => other.external_id === run.externalId);
}

/** Creates the check run as completed, because GitHub may refuse an update from a later workflow run. */
export async function createCheckRun(github: GitHub, run: CheckRun): Promise<void> {
  const { name, sha, externalId, conclusion, title, summary } = run;
  // GitHub accepts 50 annotations in a request. Nobody reads more, so we drop the rest.
  const annotations = run.annotations.slice(0, 50).map(({ path, line, endLine = line, message, title, level }) => ({
    path,
    start_line: Math.max(1, line),
    end_line: Math.max(1, line, endLine),
    annotation_level: level,
    title,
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
    () => github.octokit.rest.checks.create({ ...github.repo, ...body, ...NO_RESEND }),
    async () => (await hasCheckRun(github, run)) || undefined,
  );
}

export interface Gate {
  state: "success" | "failure" | "pending";
  description: string;
}

/** The merge gate is a commit status, since a check run that Actions creates can land in any check suite. */
export async function setGate({ octokit, repo }: GitHub, sha: string, gate: Gate, url?: string): Promise<void> {
  // GitHub refuses a description with characters outside the Basic Multilingual Plane, such as emoji.
  const description = shorten(gate.description.replace(/[^\0-\uffff]/gu, ""), 140);
  const status = { context: GATE, state: gate.state, description, target_url: url };
  await octokit.rest.repos.createCommitStatus({ ...repo, sha, ...status });
}
