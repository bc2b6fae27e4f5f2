// Why GitHub refuses a ref, in the words that git prints.
import type { ObjectsModel } from "./objects-model.ts";
import { BLOCKED_SECRET, WORKFLOW } from "./project.ts";

export type Rule = "ruleset" | "push protection" | "workflow rule";

export interface Rejection {
  rule: Rule;
  /** What stands beside the ref in git's output. */
  reason: string;
  /** The lines that git prints after "remote: ". */
  said: string[];
}

/** What GitHub has before the push. */
export interface Receiver {
  objects: ObjectsModel;
  refs: ReadonlyMap<string, string>;
  received: ReadonlySet<string>;
  /** Whether a ruleset keeps jobs from creating and updating branches. */
  isLocked: boolean;
}

/** The rules are tried in the stand-in's order, and the first that is broken speaks for the ref. */
export function rejectionOf(github: Receiver, ref: string, commit: string): Rejection | undefined {
  const violation = (rule: Rule, ...lines: string[]) => ({
    rule,
    reason: "push declined due to repository rule violations",
    said: [`error: GH013: Repository rule violations found for ${ref}.`, "", ...lines],
  });
  if (github.isLocked && ref.startsWith("refs/heads/")) {
    const creation = "- Cannot create ref due to creations being restricted.";
    return violation("ruleset", github.refs.has(ref) ? "- Cannot update this protected ref." : creation);
  }
  const places = placesOfSecret(github, commit);
  if (places.length > 0) {
    const heading = ["- GITHUB PUSH PROTECTION", "    - Push cannot contain secrets", "       locations:"];
    return violation("push protection", ...heading, ...places);
  }
  if (!hasUnknownWorkflow(github, commit)) return undefined;
  const reason = `refusing to allow a GitHub App to create or update workflow \`${WORKFLOW}\` without \`workflows\` permission`;
  return { rule: "workflow rule", reason, said: [] };
}

/** Every commit that is new to GitHub is scanned, oldest first. */
function placesOfSecret({ objects, received }: Receiver, tip: string): string[] {
  const commits = [...objects.historyOf(tip)].filter((commit) => !received.has(commit)).sort();
  return commits.flatMap((commit) =>
    objects.newFilesOf(commit).flatMap(([path, text]) => {
      if (!text.includes(BLOCKED_SECRET)) return [];
      const line = text.split("\n").findIndex((one) => one.includes(BLOCKED_SECRET)) + 1;
      return [`         - commit: ${commit}`, `           path: ${path}:${line}`];
    }),
  );
}

export function hasUnknownWorkflow({ objects, refs }: Pick<Receiver, "objects" | "refs">, commit: string): boolean {
  const version = objects.filesOf(commit).get(WORKFLOW);
  const branches = [...refs].filter(([ref]) => ref.startsWith("refs/heads/"));
  return !!version && !branches.some(([, tip]) => objects.filesOf(tip).get(WORKFLOW) === version);
}
