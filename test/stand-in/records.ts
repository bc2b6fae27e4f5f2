import type { Json } from "./schemas.ts";

export type Role = "admin" | "write" | "triage" | "read" | "none";
export type Permissions = Record<string, "read" | "write" | "none">;
export type TokenKind = "actions" | "installation" | "personal" | "jwt";

export interface User {
  id: number;
  login: string;
  type: "User" | "Bot";
  role: Role;
  deleted: boolean;
}

/** Who does something. People at the web interface count as `personal`. */
export interface Actor {
  login: string;
  kind: TokenKind;
}

export interface Token extends Actor {
  permissions: Permissions;
  expiresAt: number;
}

export interface Delivery {
  name: string;
  payload: Json;
}

export interface RecordedEvent extends Delivery {
  /** Whether GitHub would let this event start a workflow that lists it. */
  startsWorkflow: boolean;
}

export interface Text {
  id: number;
  author: string;
  body: string;
  createdAt: string;
  /** Every version of the body, oldest first; empty until the first edit. */
  edits: { editor: string; editedAt: string; body: string }[];
}

export interface Comment extends Text {
  type: "IssueComment";
}

export interface Review extends Text {
  type: "PullRequestReview";
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED";
  sha: string;
}

export interface Change {
  type:
    | "LabeledEvent"
    | "UnlabeledEvent"
    | "RenamedTitleEvent"
    | "ClosedEvent"
    | "ReopenedEvent"
    | "HeadRefForcePushedEvent";
  id: number;
  actor: string;
  createdAt: string;
  label?: string;
  previousTitle?: string;
  currentTitle?: string;
  afterCommit?: { oid: string };
}

export interface ReviewComment extends Text {
  review: Review;
}

export interface Thread {
  /** The GraphQL id. */
  id: string;
  path: string;
  line: number;
  sha: string;
  diffHunk: string;
  isResolved: boolean;
  comments: ReviewComment[];
}

export interface Issue extends Text {
  number: number;
  title: string;
  state: "open" | "closed";
  labels: string[];
  timeline: (Comment | Review | Change)[];
}

export interface Pull extends Issue {
  head: string;
  headSha: string;
  base: string;
  draft: boolean;
  fork: boolean;
  merged: boolean;
  mergedAt?: string;
  threads: Thread[];
  /** Who is asked for a review and has not given it yet: logins, and teams as "acme/slug". */
  requestedReviewers: string[];
}

export const isPull = (issue: Issue): issue is Pull => "head" in issue;

export interface Label {
  id: number;
  name: string;
  color: string;
  description?: string;
}

export interface Attachment {
  id: number;
  uuid: string;
  bytes: Buffer;
  contentType: string;
}

export interface CheckRun {
  id: number;
  /** The login of the bot that made it. */
  creator: string;
  name: string;
  head_sha: string;
  status: string;
  conclusion: string | null;
  external_id: string;
  details_url?: string;
  started_at: string;
  completed_at: string | null;
  output: { title?: string; summary?: string; text?: string; annotations: Json[] };
  actions: { label: string; description: string; identifier: string }[];
  runId?: number;
}

export interface Status {
  id: number;
  sha: string;
  creator: string;
  context: string;
  state: string;
  description: string | null;
  target_url: string | null;
  created_at: string;
}

export interface Reaction {
  id: number;
  subject: "issue" | "comment" | "review_comment";
  /** An issue's number, or a comment's id. */
  subjectId: number;
  content: string;
  user: string;
}

export interface Run {
  id: number;
  name: string;
  path: string;
  display_title: string;
  event: string;
  head_sha: string;
  head_branch: string;
  actor: string;
  status: "queued" | "in_progress" | "completed";
  conclusion: string | null;
  created_at: string;
  jobs: { id: number; name: string; conclusion: string; log: string }[];
  cancelRequested: boolean;
  /** Set while the runner has a process for this run. */
  process?: { cancel(): void; destroy(): Promise<unknown> };
}

export interface Dispatch {
  workflow: string;
  ref: string;
  inputs: Record<string, string>;
  actor: string;
  runId: number;
  event: Delivery;
}

export interface Settings {
  /** A private repository needs a token even for reading. */
  private: boolean;
  topics: string[];
  actionsMayCreatePulls: boolean;
  draftsRefused: boolean;
  /** Push protection refuses a push, to any ref, in which a new commit adds a file that holds one of these. */
  blockedSecrets: string[];
  /** This many of the next pushes are refused because GitHub's check for workflow changes timed out. */
  pushTimeouts: number;
  /** Each refuses, with GH013, pushes to the branches that match its shell pattern. */
  rulesets: {
    branches: string;
    rule: "creation" | "update" | "non_fast_forward" | "required_signatures" | "merge_queue";
  }[];
  /** Whether classic branch protection gives the default branch a merge queue. Only GraphQL shows that. */
  mergeQueue: boolean;
  /** The numbers of pull requests from our branches into another repository. Runs and checks list them first. */
  foreignPulls: number[];
  /** The slugs of the teams that have access to the repository. */
  teams: string[];
  appInstalled: boolean;
  appPermissions: Permissions;
  /** False answers a dispatch with 204 even for `return_run_details`, as older servers do. */
  dispatchReturnsRun: boolean;
}
