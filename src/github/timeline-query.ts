import type { Comment, Pull, Thread, Timeline, Written } from "../model/timeline.ts";

// Aliases such as `at: createdAt` give the fields the names that they have in model/timeline.ts.

const ACTOR = "{ __typename login }";
const PAGE = "pageInfo { hasNextPage endCursor }";
const COMMENT = `id at: createdAt actor: author ${ACTOR} body editedAt: lastEditedAt mine: viewerDidAuthor authorAssociation`;
const ENTRY_TYPES = "LABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT, ISSUE_COMMENT";
const PULL_ENTRY_TYPES = `${ENTRY_TYPES}, PULL_REQUEST_REVIEW, HEAD_REF_FORCE_PUSHED_EVENT`;
const ENTRY = `__typename
  ... on LabeledEvent { id at: createdAt actor ${ACTOR} label { name } }
  ... on RenamedTitleEvent { id at: createdAt actor ${ACTOR} from: previousTitle }
  ... on ReopenedEvent { id at: createdAt actor ${ACTOR} }
  ... on IssueComment { ${COMMENT} fullDatabaseId }`;
const REVIEW = `... on PullRequestReview { ${COMMENT} submittedAt reviewState: state commit { oid } }`;
const FORCE_PUSH = `... on HeadRefForcePushedEvent { id at: createdAt actor ${ACTOR} afterCommit { oid } }`;
const THREAD_COMMENTS = `${PAGE} nodes { ${COMMENT} diffHunk pullRequestReview { id state submittedAt } }`;
const COMMON = `nodeId: id number title body closed closedAt author ${ACTOR}
  labels(first: 100) { nodes { name } }
  userContentEdits(first: 100) { nodes { at: editedAt actor: editor ${ACTOR} body: diff } }`;

export const TIMELINE_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $entries: String, $threads: String) {
  repository(owner: $owner, name: $repo) {
    defaultBranchRef { name }
    issueOrPullRequest(number: $number) {
      ... on Issue { ${COMMON}
        timelineItems(first: 100, after: $entries, itemTypes: [${ENTRY_TYPES}]) { ${PAGE} nodes { ${ENTRY} } } }
      ... on PullRequest { ${COMMON}
        draft: isDraft merged fork: isCrossRepository branch: headRefName head: headRefOid base: baseRefName
        timelineItems(first: 100, after: $entries, itemTypes: [${PULL_ENTRY_TYPES}]) {
          ${PAGE} nodes { ${ENTRY} ${REVIEW} ${FORCE_PUSH} } }
        reviewThreads(first: 100, after: $threads) {
          ${PAGE} nodes { id resolved: isResolved outdated: isOutdated path line originalLine
            comments(first: 20) { ${THREAD_COMMENTS} } } } }
    }
  }
}`;

export const THREAD_QUERY = `query ($id: ID!, $cursor: String) {
  node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $cursor) { ${THREAD_COMMENTS} } } }
}`;

export interface Page<T> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (T | null)[] | null;
}

export type RawActor = { __typename: string; login: string } | null;

/** A part of the model as GitHub sends it. Only its actor has another shape. */
type Raw<T> = Omit<T, "actor"> & { actor: RawActor };

export type RawComment = Raw<Comment> & { authorAssociation?: string };

export type RawEntry =
  | ({ __typename: "LabeledEvent"; label: { name: string } } & Raw<Written>)
  | ({ __typename: "RenamedTitleEvent"; from: string } & Raw<Written>)
  | ({ __typename: "IssueComment"; fullDatabaseId: string } & RawComment)
  | ({ __typename: "ReopenedEvent" } & Raw<Written>)
  | ({ __typename: "HeadRefForcePushedEvent"; afterCommit: { oid: string } | null } & Raw<Written>)
  | RawReview;

interface RawReview extends RawComment {
  __typename: "PullRequestReview";
  submittedAt: string | null;
  reviewState: string;
  commit: { oid: string } | null;
}

export interface RawThread extends Omit<Thread, "hunk" | "comments"> {
  originalLine: number | null;
  comments: Page<RawThreadComment>;
}

export interface RawThreadComment extends RawComment {
  diffHunk: string;
  pullRequestReview: { id: string; state: string; submittedAt: string | null } | null;
}

interface RawIssue extends Pick<Timeline, "nodeId" | "number" | "title" | "body"> {
  closed: boolean;
  closedAt: string | null;
  author: RawActor;
  labels: Pick<Page<{ name: string }>, "nodes"> | null;
  userContentEdits: Pick<Page<Raw<Timeline["versions"][number]>>, "nodes"> | null;
  timelineItems: Page<RawEntry>;
}

export type RawPull = RawIssue & Omit<Pull, "ci" | "threads"> & { reviewThreads: Page<RawThread> };

export interface TimelineAnswer {
  repository: { defaultBranchRef: { name: string } | null; issueOrPullRequest: RawIssue | RawPull | null };
}
