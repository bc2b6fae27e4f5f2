import type { Refusal } from "../../../src/git/refusal.ts";
import { pushTime } from "../../../src/github/lookups.ts";
import { commitFiles, mergeCommit, mustPush, PROBE_BRANCHES, PROBE_REFS, tryPush, uniqueCommit } from "../commits.ts";
import type { Connection } from "../connection.ts";
import { type ProbeContext, WITNESS } from "../context.ts";
import { heldIf, type Probes } from "../findings.ts";
import { poll } from "../wait.ts";

const DAY_REF = "refs/untilgreen-spend/day";
const RACERS = 4;

const describe = (refusal: Refusal | undefined) => (refusal ? `refused: ${refusal.text}` : "accepted");

/** What GitHub does with the pushes of a job's own token. */
export function pushProbes({ github, git, remote }: Connection, { id, head, behind }: ProbeContext): Probes {
  async function refusedForWorkflows(ref: string, to: string) {
    const refusal = await tryPush(remote, { ref, to });
    // Once a branch has this version of the workflow file, GitHub would accept it in the next probe too.
    if (!refusal) await remote.delete([ref]);
    return heldIf(refusal?.cause === "workflows", describe(refusal));
  }

  return {
    async "workflow-edit"() {
      const path = `.github/workflows/${WITNESS}`;
      const edited = `${await git.text(["show", `${head}:${path}`])}\n# Edited by a job in run ${id}\n`;
      const commit = await commitFiles(git, head, { [path]: edited }, "Edit a workflow");
      return refusedForWorkflows(`${PROBE_BRANCHES}${id}/edit`, commit);
    },
    "behind-custom-ref": async () => refusedForWorkflows(`${PROBE_REFS}${id}/behind`, await uniqueCommit(git, behind)),
    "behind-branch": async () => refusedForWorkflows(`${PROBE_BRANCHES}${id}/behind`, await uniqueCommit(git, behind)),

    async "merge-cures"() {
      const merged = await mergeCommit(git, await uniqueCommit(git, behind), head);
      const refusal = await tryPush(remote, { ref: `${PROBE_BRANCHES}${id}/merged`, to: merged });
      return heldIf(!refusal, describe(refusal));
    },

    async "day-ref"() {
      const [first, second] = [await uniqueCommit(git), await uniqueCommit(git)];
      try {
        const refusal =
          (await tryPush(remote, { ref: DAY_REF, to: first, force: true })) ??
          (await tryPush(remote, { ref: DAY_REF, to: second, from: first }));
        if (refusal) return heldIf(false, describe(refusal));
        const now = (await remote.list(DAY_REF)).get(DAY_REF);
        return heldIf(now === second, `both pushes were accepted, and the ref then held ${now ?? "nothing"}`);
      } finally {
        // These commits are no record of spend, so the action must not find them.
        await remote.delete([DAY_REF]);
      }
    },

    async lease() {
      const ref = `${PROBE_REFS}${id}/lease`;
      const from = await uniqueCommit(git);
      await mustPush(remote, { ref, to: from });
      const rivals: string[] = [];
      while (rivals.length < RACERS) rivals.push(await uniqueCommit(git, from));
      const refusals = await Promise.all(rivals.map((to) => tryPush(remote, { ref, to, from })));
      const winners = refusals.filter((refusal) => !refusal).length;
      return heldIf(winners === 1, `${winners} of ${RACERS} simultaneous pushes won`);
    },

    async "activity-delay"() {
      const ref = `${PROBE_BRANCHES}${id}/activity`;
      const commit = await uniqueCommit(git, head);
      await mustPush(remote, { ref, to: commit });
      const pushedAt = Date.now();
      // We look for longer than the belief allows, to report how large a delay is.
      const listed = await poll(() => pushTime(github, ref.replace("refs/heads/", ""), commit), 60_000);
      const seconds = (Date.now() - pushedAt) / 1000;
      return heldIf(
        !!listed && seconds <= 10,
        `${listed ? "listed" : "still not listed"} after ${seconds.toFixed(1)} s`,
      );
    },
  };
}
