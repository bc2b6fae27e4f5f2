import { parse } from "yaml";
import * as z from "zod";
import { WORKFLOWS } from "../../github/workflow.ts";
import type { ProjectFiles } from "../../model/loop.ts";
import { decodeText } from "../../text/decode.ts";
import { usesOurAction } from "./our-action.ts";
import { ownRepository } from "./own-address.ts";

const workflowSchema = z.object({
  name: z.coerce.string().nullish(),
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

interface Workflows {
  /** The names of the workflows that can run on a pull request's commits. */
  ci: string[];
  /** The path of our workflow for issues and pull requests. */
  own?: string;
  /** Whether any workflow uses our action, if only on a schedule. */
  usesAction: boolean;
}

export async function readWorkflows(files: ProjectFiles): Promise<Workflows> {
  const home = await ownRepository();
  const ci = new Set<string>();
  let own: string | undefined;
  let usesAction = false;
  for (const name of (await files.list(WORKFLOWS)).filter((name) => /\.ya?ml$/.test(name))) {
    const path = `${WORKFLOWS}/${name}`;
    const text = decodeText((await files.read(path)) ?? Buffer.alloc(0));
    const workflow = parseNameAndEvents(text);
    if (usesOurAction(text, home)) {
      usesAction = true;
      if (takesRequests(text, workflow?.on)) own ??= path;
    } else if (workflow?.on.some((event) => event === "push" || event === "pull_request")) {
      // GitHub calls a workflow by its path if its name is missing or empty.
      ci.add(workflow.name || path);
    }
  }
  return { ci: [...ci], own, usesAction };
}

function parseNameAndEvents(text: string) {
  try {
    return workflowSchema.parse(parse(text, { logLevel: "error" }));
  } catch {
    // Skip a broken workflow, since GitHub does not run it either.
    return undefined;
  }
}
