import { parseDocument } from "yaml";
import * as z from "zod";
import { WORKFLOWS } from "../../github/workflow.ts";
import { decodeText } from "../../model/decode-text.ts";
import type { ProjectFiles } from "../../model/loop.ts";

const workflowSchema = z.object({
  name: z.coerce.string().optional(),
  on: z.union([
    z.string().transform((event) => [event]),
    z.array(z.string()),
    z.record(z.string(), z.unknown()).transform((events) => Object.keys(events)),
  ]),
});

/** The names of the workflows that can run on a pull request's commits, and the path of one that runs untilgreen. */
export async function readWorkflows(files: ProjectFiles): Promise<{ ci: string[]; own?: string }> {
  const ci = new Set<string>();
  let own: string | undefined;
  for (const name of (await files.list(WORKFLOWS)).filter((name) => /\.ya?ml$/.test(name))) {
    const path = `${WORKFLOWS}/${name}`;
    const text = decodeText((await files.read(path)) ?? Buffer.alloc(0));
    if (/^[ -]*uses: *["']?[\w-]+\/untilgreen@/m.test(text)) {
      own ??= path;
      continue;
    }
    const document = parseDocument(text);
    const workflow = document.errors.length === 0 ? workflowSchema.safeParse(document.toJS()).data : undefined;
    // GitHub calls a workflow with no name by its path.
    if (workflow?.on.some((event) => event === "push" || event === "pull_request")) ci.add(workflow.name ?? path);
  }
  return { ci: [...ci], own };
}
