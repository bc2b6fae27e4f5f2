import { readFileSync } from "node:fs";
import * as z from "zod";
import { parseCount } from "../config/settings.ts";
import type { Environment } from "../process/capture.ts";

const numbered = z.object({ number: z.number() }).nullish();
const payload = z.object({
  issue: numbered,
  pull_request: numbered,
  inputs: z.object({ number: z.union([z.string(), z.number()]).nullish() }).nullish(),
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
});

export interface Trigger {
  number?: number;
  defaultBranch?: string;
  /** These events run the pull request's own copy of the workflow, which must decide nothing. */
  relayOnly: boolean;
}

export function readTrigger(env: Environment): Trigger {
  const event = payload.parse(env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) : {});
  const dispatched = String(event.inputs?.number ?? "")
    .trim()
    .replace(/^#/, "");
  return {
    number:
      (event.issue ?? event.pull_request)?.number ??
      (dispatched ? parseCount(dispatched, "the workflow's input number") : undefined),
    defaultBranch: event.repository?.default_branch,
    relayOnly: /^pull_request(_review(_comment)?)?$/.test(env.GITHUB_EVENT_NAME ?? ""),
  };
}
