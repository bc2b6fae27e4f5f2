const ACTOR = "{ __typename login }";
const PAGE = "pageInfo { hasNextPage endCursor }";
const COMMENT = `id createdAt lastEditedAt body viewerDidAuthor author ${ACTOR}`;
const ENTRY_TYPES = "LABELED_EVENT, RENAMED_TITLE_EVENT, ISSUE_COMMENT";
const ENTRY = `__typename
  ... on LabeledEvent { id createdAt actor ${ACTOR} label { name } }
  ... on RenamedTitleEvent { id createdAt actor ${ACTOR} previousTitle }
  ... on IssueComment { ${COMMENT} fullDatabaseId }`;
const REVIEW = `... on PullRequestReview { id createdAt submittedAt reviewState: state body author ${ACTOR} }`;
const THREAD_COMMENTS = `${PAGE} nodes { ${COMMENT} diffHunk pullRequestReview { id } }`;
const COMMON = `number title body closed author ${ACTOR}
  labels(first: 100) { nodes { name } }
  userContentEdits(first: 100) { nodes { editedAt editor ${ACTOR} diff } }`;

export const TIMELINE_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $entries: String, $threads: String) {
  repository(owner: $owner, name: $repo) {
    defaultBranchRef { name }
    issueOrPullRequest(number: $number) {
      ... on Issue { ${COMMON}
        timelineItems(first: 100, after: $entries, itemTypes: [${ENTRY_TYPES}]) { ${PAGE} nodes { ${ENTRY} } } }
      ... on PullRequest { ${COMMON}
        id isDraft isCrossRepository headRefName headRefOid baseRefName
        timelineItems(first: 100, after: $entries, itemTypes: [${ENTRY_TYPES}, PULL_REQUEST_REVIEW]) {
          ${PAGE} nodes { ${ENTRY} ${REVIEW} } }
        reviewThreads(first: 100, after: $threads) {
          ${PAGE} nodes { id isResolved isOutdated path line originalLine comments(first: 20) { ${THREAD_COMMENTS} } } } }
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

export interface RawComment {
  id: string;
  createdAt: string;
  lastEditedAt: string | null;
  body: string;
  viewerDidAuthor: boolean;
  author: RawActor;
}

type RawEvent = { id: string; createdAt: string; actor: RawActor };

export type RawEntry =
  | ({ __typename: "LabeledEvent"; label: { name: string } } & RawEvent)
  | ({ __typename: "RenamedTitleEvent"; previousTitle: string } & RawEvent)
  | ({ __typename: "IssueComment"; fullDatabaseId: string } & RawComment)
  | {
      __typename: "PullRequestReview";
      id: string;
      createdAt: string;
      submittedAt: string | null;
      reviewState: string;
      body: string;
      author: RawActor;
    };

export interface RawThread {
  id: string;
  isResolved: boolean;
  isOutdated: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: Page<RawComment & { diffHunk: string; pullRequestReview: { id: string } | null }>;
}

interface RawIssue {
  number: number;
  title: string;
  body: string;
  closed: boolean;
  author: RawActor;
  labels: Pick<Page<{ name: string }>, "nodes"> | null;
  userContentEdits: Pick<Page<{ editedAt: string; editor: RawActor; diff: string | null }>, "nodes"> | null;
  timelineItems: Page<RawEntry>;
}

export interface RawPull extends RawIssue {
  id: string;
  isDraft: boolean;
  isCrossRepository: boolean;
  headRefName: string;
  headRefOid: string;
  baseRefName: string;
  reviewThreads: Page<RawThread>;
}

export interface TimelineAnswer {
  repository: { defaultBranchRef: { name: string } | null; issueOrPullRequest: RawIssue | RawPull | null };
}
