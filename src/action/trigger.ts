import { readFileSync } from "node:fs";
import * as z from "zod";
import { parseCount } from "../config/settings.ts";
import type { Environment } from "../process/capture.ts";

const numbered = z.object({ number: z.number() });
const withPulls = z.object({ pull_requests: z.array(numbered.nullable()).nullish() }).nullish();
const payload = z.object({
  issue: numbered.nullish(),
  pull_request: numbered.nullish(),
  workflow_run: withPulls,
  check_run: withPulls,
  check_suite: withPulls,
  inputs: z.object({ number: z.union([z.string(), z.number()]).nullish() }).nullish(),
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
});

export interface Trigger {
  number?: number;
  /** Absent on a schedule. */
  defaultBranch?: string;
  /** With no number, these events ask for the task that the key names. */
  startsKeyedTask: boolean;
  /** These events run the pull request's own copy of the workflow, which must decide nothing. */
  relayOnly: boolean;
}

export function readTrigger(env: Environment): Trigger {
  const event = payload.parse(env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) : {});
  const name = env.GITHUB_EVENT_NAME ?? "";
  const ci = event.workflow_run ?? event.check_run ?? event.check_suite;
  const dispatched = String(event.inputs?.number ?? "")
    .trim()
    .replace(/^#/, "");
  return {
    number:
      (event.issue ?? event.pull_request ?? ci?.pull_requests?.[0])?.number ??
      (dispatched ? parseCount(dispatched, "the workflow's input number") : undefined),
    defaultBranch: event.repository?.default_branch,
    startsKeyedTask: ["schedule", "push", "workflow_dispatch", "repository_dispatch"].includes(name),
    relayOnly: /^pull_request(_review(_comment)?)?$/.test(name),
  };
}
