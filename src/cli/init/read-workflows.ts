import { parse } from "yaml";
import * as z from "zod";
import { WORKFLOWS } from "../../github/workflow.ts";
import type { ProjectFiles } from "../../model/loop.ts";
import { decodeText } from "../../text/decode.ts";

const USES_US = /^[^#\n]*\buses: *["']?[\w-]+\/untilgreen@/m;

const workflowSchema = z.object({
  name: z.coerce.string().optional(),
  on: z.union([
    z.string().transform((event) => [event]),
    z.array(z.string()),
    z.record(z.string(), z.unknown()).transform((events) => Object.keys(events)),
  ]),
});

/** Whether a workflow of ours runs for issues and pull requests, and not only on a schedule or a push. */
function takesRequests(text: string, events: string[] = []): boolean {
  return events.includes("issues") || events.includes("issue_comment") || /inputs\.number/.test(text);
}

/** The names of the workflows that can run on a pull request's commits, and the path of one that takes our requests. */
export async function readWorkflows(files: ProjectFiles): Promise<{ ci: string[]; own?: string }> {
  const ci = new Set<string>();
  let own: string | undefined;
  for (const name of (await files.list(WORKFLOWS)).filter((name) => /\.ya?ml$/.test(name))) {
    const path = `${WORKFLOWS}/${name}`;
    const text = decodeText((await files.read(path)) ?? Buffer.alloc(0));
    const workflow = readFrame(text);
    if (USES_US.test(text)) {
      if (takesRequests(text, workflow?.on)) own ??= path;
    } else if (workflow?.on.some((event) => event === "push" || event === "pull_request")) {
      // GitHub calls a workflow with no name by its path.
      ci.add(workflow.name ?? path);
    }
  }
  return { ci: [...ci], own };
}

function readFrame(text: string) {
  try {
    return workflowSchema.parse(parse(text, { logLevel: "error" }));
  } catch {
    // GitHub runs no broken workflow either.
    return undefined;
  }
}
