import { context } from "@actions/github";
import * as z from "zod";
import { parseCount } from "../config/settings.ts";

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
  /** A schedule's payload does not name it. */
  defaultBranch?: string;
  /** Whether this event, when it has no number, starts the task that the input `task-key` names. */
  startsKeyedTask: boolean;
  /** Whether this event runs the pull request's own copy of the workflow. That copy may only dispatch. */
  relayOnly: boolean;
}

export function readTrigger(): Trigger {
  const event = payload.parse(context.payload);
  const ci = event.workflow_run ?? event.check_run ?? event.check_suite;
  const dispatched = String(event.inputs?.number ?? "")
    .trim()
    .replace(/^#/, "");
  return {
    number:
      (event.issue ?? event.pull_request ?? ci?.pull_requests?.[0])?.number ??
      (dispatched ? parseCount(dispatched, "the workflow's input number") : undefined),
    defaultBranch: event.repository?.default_branch,
    startsKeyedTask: ["schedule", "push", "workflow_dispatch", "repository_dispatch"].includes(context.eventName),
    relayOnly: /^pull_request(_review(_comment)?)?$/.test(context.eventName),
  };
}
