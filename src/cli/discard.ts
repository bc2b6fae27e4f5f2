import { type Discarded, discardTask } from "../task/local/discard/discard-task.ts";
import { type LocalRun, withProject } from "../task/local/project.ts";
import { type GlobalFlags, print } from "./print.ts";

type Flags = GlobalFlags & { task?: string; force?: boolean };

const showNotices: LocalRun["observe"] = async (event) => {
  if (event.kind === "notice") process.stderr.write(`untilgreen: ${event.text}\n`);
};

export async function discard(flags: Flags): Promise<void> {
  const done = await withProject(flags.directory, (project) => {
    const run = { ...project, signal: new AbortController().signal, observe: showNotices };
    return discardTask(run, flags.task, !!flags.force);
  });
  const { id, branch = null, commit = null, undo } = done;
  print(flags, { id, branch, commit, undo }, discardedText(done));
}

function discardedText({ id, branch, commit, undo, switchedTo, killedWork }: Discarded): string {
  const short = (commit = "") => commit.slice(0, 12);
  const place =
    switchedTo && ("branch" in switchedTo ? switchedTo.branch : `a detached HEAD at ${short(switchedTo.commit)}`);
  return [
    branch
      ? `Discarded ${id} and its branch ${branch} (was ${short(commit)}).`
      : `Discarded ${id}. Its branch was gone.`,
    place && `You are now on ${place}.`,
    killedWork && `The files of its killed attempt are in the commit ${short(killedWork)}.`,
    undo && `To bring it back within two weeks, after which git may prune its commits:\n\n  ${undo}`,
  ]
    .filter(Boolean)
    .join("\n");
}
