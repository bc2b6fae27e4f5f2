// Probes of the events that GitHub sends. They use the maintainer's token, because a job's own token starts no workflow.
import type { GitHub } from "../../src/github/client.ts";
import { mustPush, PROBE_BRANCHES, PROBE_REFS, uniqueCommit } from "./commits.ts";
import type { Connection } from "./connection.ts";
import { INLINE_TEXT, type ProbeContext, REVIEW_TEXT, WITNESS } from "./context.ts";
import { heldIf, type Probes } from "./findings.ts";
import { poll, waitFor } from "./wait.ts";
import { findingsOfRun, runsOf } from "./workflow-runs.ts";

/** How long an event may take to show as a workflow run, before we conclude that it was not sent. */
const EVENT_LIMIT_MS = 3 * 60_000;

export function customRefProbes({ github, git, remote }: Connection, { id, head }: ProbeContext): Probes {
  async function pushCustomRef(name: string): Promise<string> {
    const commit = await uniqueCommit(git, head);
    await mustPush(remote, { ref: `${PROBE_REFS}${id}/${name}`, to: commit });
    return commit;
  }

  return {
    async "custom-ref-unlisted"() {
      const commit = await pushCustomRef("unlisted");
      const branches = await github.octokit.paginate(github.octokit.rest.repos.listBranches, github.repo);
      const listed = branches.find((branch) => branch.commit.sha === commit);
      return heldIf(
        !listed,
        listed ? `it is listed as ${listed.name}` : `it is none of the ${branches.length} branches`,
      );
    },

    async "custom-ref-silent"() {
      const onCustomRef = await pushCustomRef("silent");
      // That no run has started means something only once a later push to a branch has had its run.
      const onBranch = await uniqueCommit(git, head);
      await mustPush(remote, { ref: `${PROBE_BRANCHES}${id}/control`, to: onBranch });
      const runs = await waitFor("the run for a push to a branch", async () => {
        const all = await runsOf(github, WITNESS);
        return all.some((run) => run.head_sha === onBranch && run.status === "completed") && all;
      });
      const started = runs.find((run) => run.head_sha === onCustomRef);
      return heldIf(!started, started ? `it started ${started.html_url}` : "only a later push to a branch started one");
    },
  };
}

/** Opens a pull request that belongs to no task, for the probes of reviews and drafts. */
export async function openProbePull({ github, git, remote }: Connection, context: ProbeContext): Promise<number> {
  const ref = `${PROBE_BRANCHES}${context.id}/pull`;
  await mustPush(remote, { ref, to: await uniqueCommit(git, context.head) });
  const pull = { head: ref.replace("refs/heads/", ""), base: context.defaultBranch, title: `Probes ${context.id}` };
  return (await github.octokit.rest.pulls.create({ ...github.repo, ...pull })).data.number;
}

export function reviewProbes(github: GitHub, number: number): Probes {
  const { pulls } = github.octokit.rest;
  const pull = { ...github.repo, pull_number: number };

  async function witnessed() {
    const runs = (await runsOf(github, WITNESS)).filter((run) => run.display_title === `Witness #${number}`);
    return {
      reviews: runs.filter((run) => run.event === "pull_request_review"),
      comments: runs.filter((run) => run.event === "pull_request_review_comment"),
      haveEnded: runs.every((run) => run.status === "completed"),
    };
  }

  /** Waits for this many runs, and then for their end, so that a surplus event has had time to arrive. */
  async function eventsAfterWaitingFor(reviews: number, comments: number) {
    await poll(async () => {
      const runs = await witnessed();
      return runs.reviews.length >= reviews && runs.comments.length >= comments;
    }, EVENT_LIMIT_MS);
    return waitFor("the runs for a review to end", async () => {
      const runs = await witnessed();
      return runs.haveEnded && runs;
    });
  }

  return {
    async "review-events"() {
      const inline = [1, 2].map((line) => ({ path: "probe.txt", line, body: INLINE_TEXT }));
      await pulls.createReview({ ...pull, event: "COMMENT", body: REVIEW_TEXT, comments: inline });
      const { reviews, comments } = await eventsAfterWaitingFor(1, 2);
      const seen = `review events: ${reviews.length}; comment events: ${comments.length}`;
      return heldIf(reviews.length === 1 && comments.length === 2, seen);
    },

    async "review-payload"() {
      for (const run of (await witnessed()).reviews) {
        const [finding] = await findingsOfRun(github, run.id);
        if (finding) return finding;
      }
      throw new Error(`no run of ${WITNESS} has reported on the review's event`);
    },

    async "reply-event"() {
      const [comment] = (await pulls.listReviewComments(pull)).data;
      if (!comment) throw new Error("the review has left no comment to reply to");
      const before = (await witnessed()).reviews.length;
      await pulls.createReplyForReviewComment({ ...pull, comment_id: comment.id, body: "A lone reply" });
      const added = (await eventsAfterWaitingFor(before + 1, 0)).reviews.length - before;
      return heldIf(added === 1, `review events: ${added}`);
    },
  };
}
