import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { WORKFLOW, WORKFLOW_FILE, WORKFLOWS } from "../../github/workflow.ts";
import { decodeText } from "../../text/decode.ts";
import { filesOnDisk } from "../files-on-disk.ts";
import { isOurAction } from "../init/our-action.ts";
import { readWorkflows } from "../init/read-workflows.ts";

/** A workflow may have an expression in place of a mapping. We treat that as an empty mapping. */
const values = z.record(z.string(), z.coerce.string()).catch({});
const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const step = z
  .object({ uses: z.string().default(""), with: values, env: values })
  .transform((it) => ({ ...it, isOurs: false }));
const job = z.object({ if: z.string().catch(""), permissions, env: values, steps: z.array(step).default([]) });
const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
const trigger = z.object({ types: names.nullish(), inputs: z.record(z.string(), z.unknown()).nullish() }).catch({});
/** `on` may be one event's name, a list of names, or a mapping from each name to its settings. */
const triggers = z.preprocess((on) => {
  const listed = names.safeParse(on).data;
  return listed ? Object.fromEntries(listed.map((event) => [event, {}])) : on;
}, z.record(z.string(), trigger).catch({}));
const workflow = z.object({
  "run-name": z.string().default(""),
  on: triggers.default({}),
  permissions,
  env: values,
  jobs: z.record(z.string(), job),
});

export type Workflow = z.output<typeof workflow>;
export type Job = z.output<typeof job>;
export type Inputs = Record<string, string | undefined>;

/** Whether the workflow follows issues and pull requests itself, with no app to wake it. */
export function followsEvents({ on }: Workflow): boolean {
  return Object.keys(on).some((event) =>
    /^(issues|issue_comment|pull_request\w*|workflow_run|check_run|check_suite)$/.test(event),
  );
}

/** The path of our workflow: the file with the expected name, or else another one that handles our requests. */
export async function findWorkflow(root: string): Promise<string | undefined> {
  const files = filesOnDisk(root);
  return (await files.list(WORKFLOWS)).includes(WORKFLOW) ? WORKFLOW_FILE : (await readWorkflows(files)).own;
}

/** Whether the repository has no workflow of ours at all, as after `init --local`. */
export async function hasNoWorkflow(root: string): Promise<boolean> {
  return !(await findWorkflow(root)) && !(await readWorkflows(filesOnDisk(root))).usesAction;
}

/** `home` is the repository that this copy of untilgreen came from. */
export function readWorkflow(root: string, path: string, home?: string): Workflow {
  // Pretty errors are off because they quote the line, which may contain an API key.
  const text = decodeText(readFileSync(join(root, path)));
  const parsed = workflow.safeParse(parse(text, { prettyErrors: false, logLevel: "error" }));
  if (!parsed.success)
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join(", "));
  for (const step of Object.values(parsed.data.jobs).flatMap(({ steps }) => steps)) {
    // In untilgreen's own repository, the action is "./".
    step.isOurs = isOurAction(step.uses, home) || /^\.\/?$/.test(step.uses);
  }
  return parsed.data;
}
