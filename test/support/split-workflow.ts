import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Delivery } from "../stand-in/index.ts";
import { endRun, type JobResult, startRun } from "../stand-in/runner.ts";
import { hostedProject } from "./hosted-project.ts";
import { scratchFolder } from "./scratch.ts";

export const SPLIT_WORKFLOW = readFileSync(new URL("../../examples/split-jobs.yml", import.meta.url), "utf8");

const PHASES = ["prepare", "work", "verify", "publish"] as const;
type Phase = (typeof PHASES)[number];

/** After a job, each gets the folder of artifacts to edit. "stop" ends the run there, as a lost runner would. */
export type Between = Partial<Record<Phase, (artifacts: string) => unknown>> & {
  withoutMatrix?: boolean;
  env?: Record<string, string>;
};

/** The answer project, whose events run the example's four jobs, each with the permissions that it declares there. */
export async function splitProject(...[steps, options = {}]: Parameters<typeof hostedProject>) {
  const files = { ".github/workflows/untilgreen.yml": SPLIT_WORKFLOW, ...options.files };
  const project = await hostedProject(steps, { ...options, files });
  const { gh, alice, issue } = project;
  const { jobs } = parse(SPLIT_WORKFLOW);

  async function runJobs(event: Delivery, between: Between = {}) {
    const run = startRun(gh, { event });
    const artifacts = scratchFolder();
    const results: Partial<Record<Phase, JobResult>> = {};
    const log: string[] = [];
    let matrix: number[] = [];
    for (const phase of PHASES) {
      const loopInputs =
        phase === "prepare"
          ? {}
          : { "agent-command": "", check: "", sandbox: "", "max-attempts": "", bots: "", "sign-commits": "" };
      for (const item of phase === "work" ? matrix : [undefined]) {
        const handover = scratchFolder();
        cpSync(artifacts, handover, { recursive: true });
        const inputs = { ...loopInputs, phase, handover };
        const ofItem = item === undefined || between.withoutMatrix ? {} : { LOOP_ITEM: String(item) };
        const env = { ...between.env, ...ofItem };
        results[phase] = await project.run(event, {
          run,
          name: phase,
          permissions: jobs[phase].permissions,
          inputs,
          env,
        });
        log.push(`[${phase} ${item ?? ""}]\n${results[phase].log}`);
        if (existsSync(join(handover, phase)))
          cpSync(join(handover, phase), join(artifacts, phase), { recursive: true });
      }
      matrix = JSON.parse(results.prepare?.outputs.matrix ?? "[]");
      if (matrix.length === 0 || (await between[phase]?.(artifacts)) === "stop") break;
    }
    endRun(gh, run);
    return { ...results, matrix, outcome: results.publish?.outputs.outcome, log: log.join("\n") };
  }

  return {
    ...project,
    run: runJobs,
    /** Runs the workflow for the dispatch that the last run left. */
    next: (between?: Between) => runJobs(gh.dispatches.at(-1).event, between),
    label: async (between?: Between) => runJobs(await alice.label(issue, "loop"), between),
  };
}
