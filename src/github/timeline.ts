import { UsageError } from "../model/errors.ts";
import {
  type Actor,
  type Entry,
  oldestFirst,
  type Pull,
  type Review,
  type Thread,
  type Timeline,
} from "../model/timeline.ts";
import { type GitHub, ignoreGraphqlError } from "./client.ts";
import type {
  Page,
  RawActor,
  RawEntry,
  RawPull,
  RawThread,
  RawThreadComment,
  TimelineAnswer,
} from "./timeline-query.ts";
import { THREAD_QUERY, TIMELINE_QUERY } from "./timeline-query.ts";

const MOST_PAGES = 100;

const nodesOf = <T>(page: Pick<Page<T>, "nodes"> | null) => (page?.nodes ?? []).filter((node) => node !== null);

/** Pages two lists in one query, to save requests. `graphql.paginate` could follow only one of the two cursors. */
export async function readTimeline(github: GitHub, number: number): Promise<Timeline & { defaultBranch: string }> {
  const entries: Entry[] = [];
  const threads: Thread[] = [];
  const reviewsOfThreads: Review[] = [];
  const after: { entries?: string | null; threads?: string | null } = {};
  for (let page = 0; page < MOST_PAGES; page++) {
    const { subject, defaultBranch } = await readPage(github, number, after);
    const pull = "reviewThreads" in subject ? subject : undefined;
    entries.push(...nodesOf(subject.timelineItems).map(toEntry));
    for (const thread of nodesOf(pull?.reviewThreads ?? null)) {
      const comments = await readComments(github, thread);
      threads.push(toThread(thread, comments));
      reviewsOfThreads.push(...comments.flatMap(reviewAround));
    }
    // A finished list gives no cursor. Keep its last one, or it would start over while the other list is read.
    after.entries = subject.timelineItems.pageInfo.endCursor ?? after.entries;
    after.threads = pull?.reviewThreads.pageInfo.endCursor ?? after.threads;
    if (subject.timelineItems.pageInfo.hasNextPage || pull?.reviewThreads.pageInfo.hasNextPage) continue;
    return {
      nodeId: subject.nodeId,
      number,
      defaultBranch,
      title: subject.title,
      body: subject.body,
      open: !subject.closed,
      closedAt: (subject.closed && subject.closedAt) || undefined,
      author: toActor(subject.author),
      labels: nodesOf(subject.labels).map(({ name }) => name),
      versions: nodesOf(subject.userContentEdits).map(withActor),
      entries: withMissing(entries, reviewsOfThreads),
      pull: pull && toPull(pull, threads),
    };
  }
  throw new UsageError(
    `#${number} has more than ${MOST_PAGES * 100} comments, labels or threads; go on in a new issue`,
  );
}

async function readPage({ octokit, repo }: GitHub, number: number, after: object) {
  const params = { ...repo, number, ...after };
  const answer = await octokit.graphql<TimelineAnswer>(TIMELINE_QUERY, params).catch(ignoreGraphqlError("NOT_FOUND"));
  const { issueOrPullRequest: subject, defaultBranchRef } = answer?.repository ?? {};
  if (!subject)
    throw new UsageError(`${repo.owner}/${repo.repo} has no issue or pull request #${number}; check the number`);
  if (!defaultBranchRef) throw new UsageError("the repository has no commit yet; push one first");
  return { subject, defaultBranch: defaultBranchRef.name };
}

async function readComments({ octokit }: GitHub, thread: RawThread): Promise<RawThreadComment[]> {
  const comments = nodesOf(thread.comments);
  const { hasNextPage, endCursor: cursor } = thread.comments.pageInfo;
  if (hasNextPage) {
    const rest = await octokit.graphql.paginate<{ node: RawThread }>(THREAD_QUERY, { id: thread.id, cursor });
    comments.push(...nodesOf(rest.node.comments));
  }
  return comments;
}

function reviewAround(comment: RawThreadComment): Review[] {
  if (!comment.pullRequestReview) return [];
  const { id, state, submittedAt } = comment.pullRequestReview;
  const { at, actor, mine } = withActor(comment);
  return [
    { kind: "review", id, state, at: submittedAt ?? at, actor, mine, body: "", editedAt: null, isFromThread: true },
  ];
}

/** Adds the reviews that the timeline lacks, each once. */
function withMissing(entries: Entry[], reviews: Review[]): Entry[] {
  const known = new Set(entries.map(({ id }) => id));
  const missing = reviews.filter(({ id }) => !known.has(id) && known.add(id));
  return missing.length > 0 ? oldestFirst([...entries, ...missing]) : entries;
}

function toThread({ originalLine, ...thread }: RawThread, comments: RawThreadComment[]): Thread {
  return {
    ...thread,
    line: thread.line ?? originalLine,
    hunk: comments[0]?.diffHunk ?? "",
    comments: comments.map((comment) => ({ ...withActor(comment), review: comment.pullRequestReview?.id ?? null })),
  };
}

function toPull({ draft, merged, fork, branch, head, base }: RawPull, threads: Thread[]): Pull {
  return { draft, merged, fork, branch, head, base, threads };
}

function toActor(actor: RawActor): Actor | null {
  return actor && { login: actor.login.replace(/\[bot\]$/, ""), bot: actor.__typename === "Bot" };
}

function withActor<T extends { actor: RawActor; authorAssociation?: string }>({ actor: raw, ...rest }: T) {
  const actor = toActor(raw);
  const isMember = /^(OWNER|MEMBER|COLLABORATOR)$/.test(rest.authorAssociation ?? "");
  return { ...rest, actor: actor && isMember ? { ...actor, isMember } : actor };
}

function toEntry(raw: RawEntry): Entry {
  switch (raw.__typename) {
    case "LabeledEvent":
      return { ...withActor(raw), kind: "label", name: raw.label.name };
    case "RenamedTitleEvent":
      return { ...withActor(raw), kind: "rename" };
    case "IssueComment":
      return { ...withActor(raw), kind: "comment", restId: Number(raw.fullDatabaseId) };
    case "ReopenedEvent":
      return { ...withActor(raw), kind: "reopening" };
    case "HeadRefForcePushedEvent":
      return { ...withActor(raw), kind: "force-push", commit: raw.afterCommit?.oid };
    case "PullRequestReview": {
      const at = raw.submittedAt ?? raw.at;
      return { ...withActor(raw), kind: "review", at, state: raw.reviewState, commit: raw.commit?.oid };
    }
  }
}
