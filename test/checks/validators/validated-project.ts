import { onTestFinished } from "vitest";
import type { CheckRun } from "../../../src/checks/run-check.ts";
import { runValidators } from "../../../src/checks/validators/run-validators.ts";
import { Repository } from "../../../src/git/repository.ts";
import type { RoundEvent } from "../../../src/model/events.ts";
import type { Validator } from "../../../src/model/playbook.ts";
import { launcherOf } from "../../../src/process/run.ts";
import { localProject } from "../../support/local-project.ts";
import { type Files, scratchFolder } from "../../support/scratch.ts";

/** A repository whose first commit is the base, and a way to validate what is on disk. */
export async function validatedProject(files: Files) {
  const project = localProject(files);
  const repo = await Repository.open(project.dir, project.env);
  onTestFinished(() => repo.close());
  const base = project.git("rev-parse", "HEAD");
  const [logDir, scriptDir] = [scratchFolder(), scratchFolder()];
  const events: RoundEvent[] = [];
  const context = {
    job_id: "j",
    task_id: "t",
    loop_name: "dev",
    branch: "main",
    ticket_ref: "",
    spec_path: "spec.md",
    tasks_path: "tasks.md",
  };
  const bench = {
    root: project.dir,
    cwd: project.dir,
    launcher: launcherOf(project.env),
    logDir,
    signal: new AbortController().signal,
    emit: (event: RoundEvent) => void events.push(event),
  };
  function validate(validators: Validator[], earlier: CheckRun[] = []) {
    project.git("add", "-A");
    const tree = project.git("write-tree");
    const input = { repo, tree, base, directory: "", goal: "Done", outputs: { docs: "Wrote it" }, context, scriptDir };
    return runValidators(validators, input, earlier, bench);
  }
  return { ...project, validate, events, logDir, context };
}
