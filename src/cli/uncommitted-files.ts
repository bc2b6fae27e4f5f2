import { rmSync } from "node:fs";
import { join } from "node:path";
import { filesAt } from "../git/project-files.ts";
import { WorkTree } from "../git/work-tree.ts";
import type { ProjectFiles } from "../model/loop.ts";
import type { LocalProject } from "../task/local/project.ts";

/** The project's files as they would be if all were committed now. */
export async function uncommittedFiles({ repo, directory }: LocalProject): Promise<ProjectFiles> {
  const index = join(repo.stateDir, `${process.pid}.index`);
  const { tree } = await new WorkTree(repo, index).snapshot().finally(() => rmSync(index, { force: true }));
  return filesAt(repo, tree, directory);
}
