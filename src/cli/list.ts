import { messageOf, UsageError } from "../model/errors.ts";
import { listJson } from "../report/task-list/json.ts";
import type { TaskList } from "../report/task-list/listed-task.ts";
import { listMarkdown } from "../report/task-list/markdown.ts";
import { listText } from "../report/task-list/text.ts";
import { isLocalTaskId } from "../task/local/branch-name.ts";
import { fetchAllTasks } from "../task/local/fetched-tasks.ts";
import { listTasks } from "../task/local/list-tasks.ts";
import { withProject } from "../task/local/project.ts";
import { type GlobalFlags, print } from "./print.ts";
import { parseSince } from "./since.ts";

type Flags = GlobalFlags & { since?: string; remote?: boolean; markdown?: boolean };

export async function list(flags: Flags): Promise<void> {
  if (flags.json && flags.markdown) throw new UsageError("--json cannot be combined with --markdown; choose one");
  const since = flags.since === undefined ? undefined : parseSince(flags.since, Date.now());
  const found = await withProject(flags.directory, async (project) => {
    if (flags.remote) {
      await fetchAllTasks(project).catch((error) => {
        throw new UsageError(project.secrets.mask(messageOf(error)));
      });
    }
    return listTasks(project, since);
  });
  const width = (process.stdout.isTTY && process.stdout.columns) || Number.POSITIVE_INFINITY;
  print(flags, listJson(found), flags.markdown ? listMarkdown(found) : listText(found, width));
  const hint = hintOn(found, flags);
  if (hint) process.stderr.write(`${hint}\n`);
}

function hintOn({ tasks, unreadable, older, overLimit }: TaskList, { json, remote }: Flags): string | undefined {
  // The text and the Markdown say this themselves.
  if (json) return overLimit > 0 ? `untilgreen: left out the oldest ${overLimit}; there are too many tasks` : undefined;
  if (remote) return undefined;
  if (tasks.length + unreadable.length + older === 0)
    return 'Start one with "untilgreen run", or see those on GitHub with --remote.';
  const hasFetched = tasks.some(({ id }) => !isLocalTaskId(id));
  return hasFetched ? "Tasks from GitHub are shown as last fetched. --remote brings them up to date." : undefined;
}
