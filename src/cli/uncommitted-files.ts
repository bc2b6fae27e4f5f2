import { filesAt } from "../git/project-files.ts";
import { WorkTree } from "../git/work-tree.ts";
import type { ProjectFiles } from "../model/loop.ts";
import type { LocalProject } from "../task/local/project.ts";

/** The project's files as they would be if all were committed now. */
export async function uncommittedFiles({ repo, directory }: LocalProject): Promise<ProjectFiles> {
  const { tree } = await WorkTree.inspect(repo, (workTree) => workTree.snapshot());
  return filesAt(repo, tree, directory);
}
