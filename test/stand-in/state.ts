import { EventEmitter } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BareRepository } from "./bare-repository.ts";
import type * as Records from "./records.ts";
import { found } from "./refusal.ts";

export const OWNER = "acme";
export const REPO = "demo";
export const FULL_NAME = `${OWNER}/${REPO}`;
export const ACTIONS_BOT = "github-actions[bot]";
export const ACTIONS_APP_ID = 15368;
export const APP_BOT = "untilgreen[bot]";
export const APP_ID = 4242;
export const APP_CLIENT_ID = "Iv23standin";
export const INSTALLATION_ID = 77;

export const WRITE_PERMISSIONS: Records.Permissions = {
  actions: "write",
  checks: "write",
  contents: "write",
  issues: "write",
  pull_requests: "write",
  statuses: "write",
};

/** Everything that the stand-in remembers about its one repository. */
export class State {
  url = "";
  apiUrl = "";
  graphqlUrl = "";
  clockOffset = 0;
  readonly defaultBranch: string;
  readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), "stand-in-")));
  readonly repository: BareRepository;
  readonly settings: Records.Settings = {
    private: true,
    topics: [],
    actionsMayCreatePulls: true,
    draftsRefused: false,
    blockedSecrets: [],
    pushTimeouts: 0,
    rulesets: [],
    mergeQueue: false,
    foreignPulls: [],
    teams: [],
    appInstalled: true,
    appPermissions: { ...WRITE_PERMISSIONS, metadata: "read" },
    dispatchReturnsRun: true,
  };
  readonly users = new Map<string, Records.User>();
  readonly tokens = new Map<string, Records.Token>();
  readonly issues: Records.Issue[] = [];
  readonly pulls: Records.Pull[] = [];
  readonly labels: Records.Label[] = [];
  readonly attachments: Records.Attachment[] = [];
  readonly checkRuns: Records.CheckRun[] = [];
  readonly statuses: Records.Status[] = [];
  readonly reactions: Records.Reaction[] = [];
  readonly runs: Records.Run[] = [];
  readonly dispatches: Records.Dispatch[] = [];
  readonly events: Records.RecordedEvent[] = [];
  readonly verifiedCommits = new Set<string>();
  /** The content in Git LFS, by its SHA-256. */
  readonly lfsObjects = new Map<string, Buffer>();
  readonly problems: string[] = [];
  readonly listeners = new EventEmitter<{ event: [Records.Delivery]; dispatch: [Records.Dispatch] }>();
  /** Each move of a branch, oldest first. */
  readonly pushes: { id: number; ref: string; before: string; after: string; timestamp: string }[] = [];
  /** The branches as they were when push events were last worked out. */
  knownBranches = new Map<string, string>();
  // GitHub's ids have outgrown 32 bits, but GraphQL's `databaseId` is an Int, so these stay below.
  private lastId = 1000;

  constructor(defaultBranch: string) {
    this.defaultBranch = defaultBranch;
    this.repository = new BareRepository(join(this.scratch, `${FULL_NAME}.git`), defaultBranch);
  }

  nextId(): number {
    return ++this.lastId;
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  timestamp(time = this.now()): string {
    return new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
  }

  /** A login that is new becomes a stranger, or a bot if it is named like one. */
  user(login: string): Records.User {
    const bot = login.endsWith("[bot]") || login === "Copilot";
    const user = this.users.get(login) ?? {
      id: this.nextId(),
      login,
      type: bot ? "Bot" : "User",
      role: bot ? "none" : "read",
      deleted: false,
    };
    this.users.set(login, user);
    return user;
  }

  label(name: string): Records.Label | undefined {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  issuesAndPulls(): Records.Issue[] {
    return [...this.issues, ...this.pulls];
  }

  issue(number: number | string): Records.Issue {
    return found(this.issuesAndPulls().find((issue) => issue.number === Number(number)));
  }

  pull(number: number | string): Records.Pull {
    return found(this.pulls.find((pull) => pull.number === Number(number)));
  }

  comments(number: number): Records.Comment[] {
    return this.issue(number).timeline.filter((item) => item.type === "IssueComment");
  }

  comment(id: number | string): { issue: Records.Issue; comment: Records.Comment } {
    const all = this.issuesAndPulls().flatMap((issue) =>
      this.comments(issue.number).map((comment) => ({ issue, comment })),
    );
    return found(all.find(({ comment }) => comment.id === Number(id)));
  }

  thread(id: string): { pull: Records.Pull; thread: Records.Thread } {
    const all = this.pulls.flatMap((pull) => pull.threads.map((thread) => ({ pull, thread })));
    return found(all.find(({ thread }) => thread.id === id));
  }

  /** The newest status of each context. */
  latestStatuses(sha: string): Records.Status[] {
    return [...new Map(this.statuses.filter((it) => it.sha === sha).map((it) => [it.context, it])).values()];
  }

  /** The newest check run of each name in each suite. */
  latestCheckRuns(sha: string): Records.CheckRun[] {
    const onCommit = this.checkRuns.filter((run) => run.head_sha === sha);
    const suiteOf = (check: Records.CheckRun) => this.runs.find((run) => run.id === check.runId)?.path ?? check.creator;
    return [...new Map(onCommit.map((check) => [`${suiteOf(check)} ${check.name}`, check])).values()];
  }
}
