import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";
import { parseCount } from "../config/settings.ts";
import { ownPulls } from "../github/ci.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Environment } from "../process/environment.ts";

const numbered = z.object({ number: z.number() });
const listedPull = numbered.extend({ base: z.object({ repo: z.object({ id: z.number() }) }) });
const withPulls = z.object({ pull_requests: z.array(listedPull.nullable()).nullish() }).nullish();
const payload = z.object({
  issue: numbered.nullish(),
  pull_request: numbered.nullish(),
  workflow_run: withPulls,
  check_run: withPulls,
  check_suite: withPulls,
  merge_group: z.object({ head_sha: z.string() }).nullish(),
  inputs: z.object({ number: z.union([z.string(), z.number()]).nullish() }).nullish(),
  repository: z.object({ id: z.number().optional(), default_branch: z.string().optional() }).nullish(),
});

export interface Trigger {
  number?: number;
  /** A schedule's payload does not name it. */
  defaultBranch?: string;
  /** The commit for which a merge queue wants the required statuses. */
  mergeGroupHead?: string;
  /** Whether this event, when it has no number, starts the task that the input `task-key` names. */
  startsKeyedTask: boolean;
  /** Whether this run may only dispatch the workflow, and must leave the task to that new run. */
  relayOnly: boolean;
}

export function readTrigger({ GITHUB_EVENT_NAME: name = "", GITHUB_EVENT_PATH: path }: Environment): Trigger {
  const event = readEvent(path);
  const listed = (event.workflow_run ?? event.check_run ?? event.check_suite)?.pull_requests ?? [];
  const [pull] = ownPulls(listed, event.repository?.id);
  const dispatched = String(event.inputs?.number ?? "")
    .trim()
    .replace(/^#/, "");
  const runsPullsOwnWorkflow = /^pull_request(_review(_comment)?)?$/.test(name);
  // A workflow takes its title and its concurrency group from the first pull request in the list.
  const isOutsideTasksGroup = !!pull && pull !== listed[0];
  return {
    number:
      (event.issue ?? event.pull_request ?? pull)?.number ??
      (dispatched ? parseCount(dispatched, "the workflow's input number") : undefined),
    defaultBranch: event.repository?.default_branch,
    mergeGroupHead: event.merge_group?.head_sha,
    startsKeyedTask: ["schedule", "push", "workflow_dispatch", "repository_dispatch"].includes(name),
    relayOnly: runsPullsOwnWorkflow || isOutsideTasksGroup,
  };
}

function readEvent(path: string | undefined): z.output<typeof payload> {
  if (!path || !existsSync(path)) return {};
  try {
    return payload.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UsageError(
      `the event file ${path} is malformed (${cause}); GITHUB_EVENT_PATH must name the event's JSON as GitHub sent it, so check whether an earlier step changes that file`,
    );
  }
}
