import type { LedgerStore } from "../../ledger/store.ts";
import { chooseTask } from "./find-task.ts";
import type { LocalProject } from "./project.ts";

/** The task that `status` or `log` shows. */
export function taskToRead(project: LocalProject, name: string | undefined): Promise<LedgerStore> {
  return chooseTask(project, name);
}
