import { TASKS } from "../../../../src/git/own-refs.ts";
import type { Chance } from "../../../support/chance.ts";
import type { ActionsModel } from "./actions-model.ts";
import { type Clock, secondOf } from "./clock.ts";
import type { GitModel } from "./git-model.ts";
import { type GitHubModel, ISSUE, REVIEW_BOT, type Subject, WRITERS } from "./github-model.ts";
import type { Edits } from "./objects-model.ts";
import { brokenCode, CODE, soundCode } from "./project.ts";

const READER = "rita";
/** The limit on earlier pull requests that the product still listens to. */
const MOST_CLOSINGS = 3;
/** Each response may lead to another round and so to another response. */
const MOST_RESPONSES_A_DAY = 4;

export type Kind =
  // Requests for work. "start" is a bare `/loop`, and "objection" a reply in a thread.
  | "label"
  | "start"
  | "feedback"
  | "review"
  | "objection"
  | "bot-review"
  | "update"
  // A commit on the task's branch
  | "push"
  // Commands that get a reply
  | "help"
  | "status"
  | "stop"
  // Comments with no command. An "aside" opens with a mention of a colleague.
  | "comment"
  | "aside"
  // Replies in a thread that ask for nothing
  | "thanks"
  | "acknowledgement"
  | "approval"
  | "dismissal"
  | "close"
  | "merge"
  // "close-issue" follows a merge, and "drop-issue" closes it while its pull request is open.
  | "close-issue"
  | "drop-issue"
  | "reopen-issue";

const OF_THE_RELEASE: Kind[] = ["feedback", "feedback", "review", "review", "help", "status", "stop", "label"];
const OF_ANY_DAY: Kind[] = [
  ...OF_THE_RELEASE,
  ...(["start", "objection", "bot-review", "comment", "comment", "aside", "thanks", "thanks"] as const),
  ...(["approval", "close", "merge", "merge", "update", "update", "push", "push", "drop-issue"] as const),
];
const DURING_A_RUN: Kind[] = ["close", "close", "merge", "push", "push", "push", "update", "drop-issue"];
export const RESTARTING: Kind[] = ["label", "start", "feedback"];

/** One thing that a person or the review bot did. */
export interface Deed {
  /** That of its comment, review or event. A dismissal has the id of the review that it dismisses. */
  id: string;
  kind: Kind;
  login: string;
  on: number;
  at: number;
  day: number;
  /** What it said, if it has words for the agent. No two deeds say the same. */
  text?: string;
  /** For an approval: the commit that it was given on, and whether that was the head. For a push: the new commit. */
  commit?: string;
  isOnHead?: boolean;
}

export const isByWriter = ({ login }: Deed) => login !== READER;

/** Two writers, a reader and a review bot, who act on the issue and on its pull requests, open or closed. */
export class People {
  readonly deeds: Deed[] = [];
  #day = 1;
  #responsesLeft = 0;
  #sendsEvents = true;

  constructor(
    private readonly clock: Clock,
    private readonly chance: Chance,
    private readonly github: GitHubModel,
    private readonly git: GitModel,
    private readonly actions: ActionsModel,
  ) {
    github.onReply = (on, thread) =>
      clock.after(chance.between(200, 5000), () => {
        const id = github.reply(on, thread, REVIEW_BOT, "Understood. I have noted this change.");
        this.#record({ id, kind: "acknowledgement", login: REVIEW_BOT, on });
      });
    github.onPost = ({ body }) => {
      if (body.includes("A question")) this.#respond("comment", 0.7, 20_000);
      else if (body.includes("/loop continue")) this.#respond("approval", 0.8, 20_000);
    };
    // A push of the ledger means that a run is at work. Whoever acts right after one of the branch has seen no result yet.
    git.pushListeners.push(({ ref }) => {
      if (ref.startsWith("refs/heads/")) this.#respond(chance.oneOf(["approval", "approval", "comment"]), 0.3, 2000);
      else if (ref.startsWith(TASKS)) this.#respond(chance.oneOf(DURING_A_RUN), 0.05, 5000);
    });
  }

  /** Under the release, people do only what it knew of. */
  planFirstDay(isUnderRelease: boolean): void {
    const { chance } = this;
    const kinds = isUnderRelease ? OF_THE_RELEASE.filter((kind) => kind !== "stop") : OF_ANY_DAY;
    this.#responsesLeft = isUnderRelease ? 0 : MOST_RESPONSES_A_DAY;
    const first = () => this.#do(chance.oneOf(["label", "feedback"]), "wanda");
    const before = chance.happens(0.3) ? this.#some(kinds, 1, 1) : [];
    this.#schedule([...before, first, ...this.#some(kinds, 1, 3)]);
  }

  planDay(): void {
    this.#day++;
    this.#responsesLeft = MOST_RESPONSES_A_DAY;
    const awaited = this.chance.happens(0.5) ? [() => this.#do(this.#awaited(), this.#anyone())] : [];
    this.#schedule([...awaited, ...this.#some(OF_ANY_DAY, 2, 5)]);
  }

  /** Plain answers, approvals and restarts, which wake nothing since this version is not installed yet. */
  planWhatTheReleaseIgnored(): void {
    const { chance, github } = this;
    this.#sendsEvents = false;
    const steps = [() => this.#do(this.#awaited(), "wanda")];
    if (github.pulls.length > 0 && chance.happens(0.4))
      steps.push(
        () => this.#close("close", "wanda"),
        () => this.#do(chance.oneOf(RESTARTING), "walt"),
      );
    this.#schedule([...steps, () => (this.#sendsEvents = true)]);
  }

  /** What our last comment asks of people. */
  #awaited(): Kind {
    const last = this.github.posted.at(-1)?.body ?? "";
    return last.includes("A question") || this.github.pulls.length === 0 ? "comment" : "approval";
  }

  #some(kinds: Kind[], least: number, most: number): (() => void)[] {
    const step = () => this.#do(this.chance.oneOf(kinds), this.#anyone());
    return Array.from({ length: this.chance.between(least, most) }, () => step);
  }

  #anyone(): string {
    return this.chance.oneOf([...WRITERS, ...WRITERS, READER]);
  }

  #schedule(steps: (() => void)[]): void {
    let at = 0;
    for (const step of steps) {
      at += this.#delay();
      this.clock.after(at, step);
    }
  }

  #delay(): number {
    return this.chance.between(0, this.chance.oneOf([1000, 10_000, 60_000, 60_000]));
  }

  #respond(kind: Kind, probability: number, withinMs: number): void {
    if (this.#responsesLeft === 0 || !this.chance.happens(probability)) return;
    this.#responsesLeft--;
    this.clock.after(this.chance.between(0, withinMs), () => this.#do(kind, this.#anyone()));
  }

  /** Does nothing if the deed needs a pull request or a thread, and there is none yet. */
  #do(kind: Kind, login: string): void {
    const { github, chance } = this;
    const pull = github.pulls.at(-1);
    const text = `mind point ${this.deeds.length + 1} of ${login}`;
    const comment = (body: string, text?: string) => {
      const on = (chance.happens(0.15) ? chance.oneOf(github.subjects) : chance.oneOf([pull, undefined]))?.number;
      this.#record({ id: github.comment(on ?? ISSUE, login, body), kind, login, on: on ?? ISSUE, text });
    };
    const reply = (body: string) => {
      if (!pull?.threads.length) return;
      const id = github.reply(pull.number, chance.oneOf(pull.threads).id, login, body);
      this.#record({ id, kind, login, on: pull.number });
    };
    switch (kind) {
      case "label":
        this.#record({ id: github.label(ISSUE, login, "loop"), kind, login, on: ISSUE });
        break;
      case "start":
        comment("/loop");
        break;
      case "feedback":
        comment(`/loop ${text}`, text);
        break;
      case "help":
      case "status":
      case "update":
        comment(`/loop ${kind}`);
        break;
      case "stop":
        if (pull?.threads.length && chance.happens(0.3)) reply("/loop stop");
        else comment("/loop stop");
        break;
      case "comment":
        comment(text, text);
        break;
      case "aside":
        comment(`@${READER} ${text}`, `@${READER} ${text}`);
        break;
      case "objection":
        reply("That still rounds the wrong way.");
        break;
      case "thanks":
        reply(chance.oneOf(["Thanks!", "👍", "Thank you, looks good"]));
        break;
      case "review":
        if (pull) this.#review(kind, pull, login, text);
        else this.#do("feedback", login);
        break;
      case "bot-review":
        if (pull) this.#review(kind, pull, REVIEW_BOT, text);
        break;
      case "approval":
        if (pull) this.#approve(pull, login);
        break;
      case "push":
        if (pull && !pull.closedAt) this.#push(pull);
        break;
      case "drop-issue":
        if (pull && !pull.closedAt && !github.issue.pull) this.#dropIssue();
        break;
      default:
        this.#closeAndGoOn(kind);
    }
  }

  #review(kind: Kind, { number: on }: Subject, login: string, text: string): void {
    const inline = Array<string>(this.chance.between(kind === "review" ? 0 : 1, 2)).fill("Rename this.");
    const state = kind === "review" ? "CHANGES_REQUESTED" : "COMMENTED";
    this.#record({ id: this.github.review(on, login, { state, body: text, inline }), kind, login, on, text });
  }

  #approve(pull: Subject, login: string): void {
    const { github, chance } = this;
    const [on, head] = [pull.number, github.headOf(pull)];
    const commit = chance.happens(0.2) ? this.git.objects.parentsOf(head)[0] : head;
    const inline = chance.happens(0.4) ? ["A shorter name would do."] : [];
    const id = github.review(on, login, { state: "APPROVED", inline, commit });
    this.#record({ id, kind: "approval", login, on, commit, isOnHead: commit === head });
    if (!chance.happens(0.2)) return;
    this.clock.after(chance.between(0, 3000), () => {
      github.dismiss(on, id);
      this.#record({ id, kind: "dismissal", login: "walt", on });
    });
  }

  #push({ number: on, pull }: Subject): void {
    const by = `push ${this.deeds.length + 1}`;
    const edits = this.chance.oneOf<Edits>([{ "notes.md": by }, { [CODE]: soundCode(by) }, { [CODE]: brokenCode(by) }]);
    const commit = this.git.commitOn(`refs/heads/${pull?.branch}`, edits);
    if (on === ISSUE) this.github.authorsCommits.add(commit);
    this.#record({ id: commit.slice(0, 7), kind: "push", login: "walt", on, commit });
  }

  /** Never in the same second as another deed, since GitHub's times could not tell which came first. */
  #dropIssue(): void {
    const now = secondOf({ at: Date.now() });
    if (this.github.issue.closedAt || this.deeds.some((deed) => secondOf(deed) === now)) return;
    this.github.close(ISSUE);
    this.#record({ id: "", kind: "drop-issue", login: "wanda", on: ISSUE });
    this.#schedule(this.#some(["label", "feedback", "feedback", "update", "review"], 0, 2));
  }

  /** A merge may close the issue too. Usually somebody then wants more done. */
  #closeAndGoOn(kind: Kind): void {
    const { github, chance } = this;
    const restart = () => this.#do(chance.oneOf(RESTARTING), this.#anyone());
    if (!this.#close(kind, "wanda")) return;
    const steps = chance.happens(0.8) ? [restart] : [];
    if (github.pulls.at(-1)?.pull?.merged && !github.issue.pull && chance.happens(0.5)) {
      github.close(ISSUE);
      this.#record({ id: "", kind: "close-issue", login: "wanda", on: ISSUE });
      steps.unshift(() => {
        github.reopen(ISSUE, "walt");
        this.#record({ id: "", kind: "reopen-issue", login: "walt", on: ISSUE });
      });
    }
    if (chance.happens(0.3)) steps.push(() => this.clock.after(60_000, () => this.#closeAndGoOn("close")));
    this.#schedule(steps);
  }

  /** Returns whether there was a pull request to close. One that conflicts with main is closed without a merge. */
  #close(kind: Kind, login: string): boolean {
    const { github } = this;
    const pull = github.pulls.at(-1);
    if (!pull || pull.closedAt || github.issue.closedAt || github.pulls.length > MOST_CLOSINGS) return false;
    if (kind !== "merge") github.close(pull.number);
    else if (!github.merge(pull.number, this.chance.oneOf(["merge", "squash"]))) return this.#close("close", login);
    this.#record({ id: "", kind, login, on: pull.number });
    return true;
  }

  #record(deed: Omit<Deed, "at" | "day">): void {
    this.deeds.push({ ...deed, at: Date.now(), day: this.#day });
    this.clock.note(`${deed.login} on #${deed.on}: ${deed.kind} ${deed.id}`);
    if (this.#sendsEvents) this.actions.send(deed.on);
  }
}
