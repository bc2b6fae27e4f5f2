export interface Actor {
  /** Without the "[bot]" ending. */
  login: string;
  bot: boolean;
  /** GitHub shows them as an owner, member or collaborator. That is only a hint, and no permission. */
  isMember?: boolean;
}

export interface Written {
  id: string;
  at: string;
  /** Null for a deleted account. */
  actor: Actor | null;
}

export interface Comment extends Written {
  body: string;
  editedAt: string | null;
  /** Written by the identity that is reading it. */
  mine: boolean;
}

export interface Review extends Comment {
  kind: "review";
  state: string;
  /** The commit that it was given on. */
  commit?: string;
  /** GitHub leaves a review that only wraps a reply out of the timeline, so this one was found through its thread. */
  isFromThread?: boolean;
}

export type Entry =
  | ({ kind: "label"; name: string } & Written)
  | ({ kind: "rename"; from: string } & Written)
  | ({ kind: "comment"; restId: number } & Comment)
  | ({ kind: "reopening" } & Written)
  | ({ kind: "force-push"; commit?: string } & Written)
  | Review;

export interface Thread {
  id: string;
  resolved: boolean;
  outdated: boolean;
  path: string;
  line: number | null;
  hunk: string;
  comments: (Comment & { review: string | null })[];
}

export interface CiFailure {
  name: string;
  /** Its id, if it is a job of GitHub Actions, which has a log. */
  job?: number;
  said?: string;
}

/** How others have judged one commit. */
export interface Ci {
  commit: string;
  running: boolean;
  failed: CiFailure[];
  /** The state of our own merge gate, if it is set. */
  gate?: string;
}

export interface Pull {
  ci?: Ci;
  draft: boolean;
  merged: boolean;
  fork: boolean;
  branch: string;
  head: string;
  base: string;
  threads: Thread[];
}

/** An issue or a pull request, with all that happened on it, oldest first. */
export interface Timeline {
  nodeId: string;
  number: number;
  title: string;
  body: string;
  open: boolean;
  /** When it was last closed, unless it is open. */
  closedAt?: string;
  author: Actor | null;
  labels: string[];
  /** Every version of the body, newest first; empty if it was never edited. */
  versions: { at: string; actor: Actor | null; body: string | null }[];
  entries: Entry[];
  pull?: Pull;
}

export function oldestFirst<T extends { at: string }>(all: readonly T[]): T[] {
  return all.toSorted((a, b) => a.at.localeCompare(b.at));
}

/** Compares whole seconds, as GitHub gives no more. Every time is at or after one that is missing. */
export function isAtOrAfter(at: string, time = ""): boolean {
  return at.slice(0, 19) >= time.slice(0, 19);
}
