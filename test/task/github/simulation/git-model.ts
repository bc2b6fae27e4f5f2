import { type Refusal, readRefusal } from "../../../../src/git/refusal.ts";
import type { Push, Remote } from "../../../../src/git/remote.ts";
import type { Run } from "./actions-model.ts";
import { commitsInBundle } from "./bundle-model.ts";
import { CloneModel } from "./clone-model.ts";
import { type Edits, ObjectsModel } from "./objects-model.ts";
import { FIRST_FILES } from "./project.ts";
import { type Rule, rejectionOf } from "./push-rules.ts";

export const MAIN = "refs/heads/main";

/** A job's push of one ref. */
export interface Pushed {
  ref: string;
  commit: string;
  at: number;
  run: Run;
}

/** The repository on GitHub: its refs, the commits that it has, and what it makes of a push. */
export class GitModel {
  readonly objects = new ObjectsModel();
  readonly refs = new Map<string, string>();
  /** GitHub keeps a commit after the last ref has left it. */
  readonly received = new Set<string>();
  readonly pushed: Pushed[] = [];
  readonly refused: (Pushed & { rule: Rule })[] = [];
  readonly tipsOfMain: { commit: string; at: number }[] = [];
  readonly clones = new Map<Run, CloneModel>();
  readonly pushListeners: ((pushed: Pushed) => void)[] = [];
  isLocked = false;

  constructor(private readonly note: (text: string) => void) {
    this.commitOn(MAIN, FIRST_FILES);
  }

  get main(): string {
    return this.refs.get(MAIN) ?? "";
  }

  /** A person's commit, to which no rule applies. */
  commitOn(ref: string, edits: Edits): string {
    const parent = this.refs.get(ref);
    const commit = this.objects.writeCommit(this.objects.edit(parent, edits), parent ? [parent] : [], "By hand");
    this.#move(ref, commit);
    return commit;
  }

  /** False if it conflicts. */
  mergeIntoMain(commit: string, how: "merge" | "squash"): boolean {
    const { tree, conflicts } = this.objects.merge(this.main, commit);
    const parents = how === "merge" ? [this.main, commit] : [this.main];
    if (conflicts.length === 0) this.#move(MAIN, this.objects.writeCommit(tree, parents, "Merge a pull request"));
    return conflicts.length === 0;
  }

  /** The commits that can be got from these, which includes those in a bundle among their files. */
  commitsHeldBy(tips: Iterable<string>): Set<string> {
    const { objects } = this;
    const held = new Set<string>();
    for (const tip of tips) {
      const packed = [...objects.filesOf(tip).values()].flatMap((id) => commitsInBundle(objects.blobs.get(id) ?? ""));
      for (const commit of [...objects.historyOf(tip), ...packed]) held.add(commit);
    }
    return held;
  }

  /** A run begins with a checkout of main. */
  cloneFor(run: Run) {
    const clone = new CloneModel(this.objects);
    clone.receive(this.main);
    this.clones.set(run, clone);
    return { repo: clone.repository(), remote: this.#remoteFor(run, clone) as Remote };
  }

  #remoteFor(run: Run, clone: CloneModel): Omit<Remote, "lfsUrl" | "runLfs"> {
    const list = (...patterns: string[]) =>
      run.call(`lists ${patterns}`, () => {
        const matches = (ref: string) =>
          patterns.some((pattern) => (pattern.endsWith("*") ? ref.startsWith(pattern.slice(0, -1)) : ref === pattern));
        return new Map([...this.refs].filter(([ref]) => matches(ref)));
      });
    const fetchCommits = async (ids: string[]) => {
      for (const id of ids.filter((one) => !clone.has(one))) {
        if (!this.received.has(id)) throw new Error(`git fetch failed: upload-pack: not our ref ${id}`);
        clone.receive(id);
      }
    };
    return {
      list,
      fetchCommits,
      branches: async () => [...(await list("refs/heads/*")).keys()].map((ref) => ref.slice("refs/heads/".length)),
      fetch: async (ref) => {
        const id = await run.call(`fetches ${ref}`, () => this.refs.get(ref));
        if (id) await fetchCommits([id]);
        return id;
      },
      mergeBase: async (one, other) => this.objects.mergeBase(clone.need(one), clone.need(other)),
      push: (pushes) => {
        const what = pushes.map(({ ref, to }) => `${clone.need(to).slice(0, 7)}:${ref}`);
        const [subject] = this.objects.commits.get(pushes[0]?.to ?? "")?.message.split("\n") ?? [];
        return run.call(`pushes "${subject}" ${what.join(" ")}`, () => this.#push(pushes, run));
      },
      delete: (refs) =>
        run.call(`deletes ${refs}`, () => {
          for (const ref of refs) this.refs.delete(ref);
          return undefined;
        }),
    };
  }

  /** All the refs move or none. As in git, pushing the id that a ref already has beats any lease and any rule. */
  #push(pushes: Push[], run: Run): Refusal | undefined {
    const moving = pushes.filter(({ ref, to }) => this.refs.get(ref) !== to);
    const refusal = this.#refusalByGit(moving) ?? this.#refusalByGitHub(moving, run);
    if (refusal) {
      this.note(`  refused: ${refusal.cause}`);
      return refusal;
    }
    for (const { ref, to } of moving) {
      const pushed = { ref, commit: to, at: Date.now(), run };
      this.#move(ref, to);
      this.pushed.push(pushed);
      for (const listener of this.pushListeners) listener(pushed);
    }
    return undefined;
  }

  #refusalByGit(pushes: Push[]): Refusal | undefined {
    for (const { ref, to, from, force } of pushes) {
      const now = this.refs.get(ref) ?? null;
      const isStale = from !== undefined && from !== now;
      const isBehind = from === undefined && !force && !!now && !this.objects.historyOf(to).has(now);
      if (isStale || isBehind)
        return readRefusal(`!\t${to}:${ref}\t[rejected] (${isStale ? "stale info" : "fetch first"})\n`, "");
    }
    return undefined;
  }

  #refusalByGitHub(pushes: Push[], run: Run): Refusal | undefined {
    const answers = pushes.map((push) => ({ ...push, rejection: rejectionOf(this, push.ref, push.to) }));
    if (!answers.some(({ rejection }) => rejection)) return undefined;
    let [stdout, stderr] = ["", ""];
    for (const { ref, to, rejection } of answers) {
      stdout += `!\t${to}:${ref}\t[remote rejected] (${rejection?.reason ?? "atomic push failure"})\n`;
      for (const line of rejection?.said ?? []) stderr += `remote: ${line}        \n`;
      if (rejection) this.refused.push({ ref, commit: to, at: Date.now(), run, rule: rejection.rule });
    }
    return readRefusal(stdout, `${stderr}error: failed to push some refs\n`);
  }

  #move(ref: string, commit: string): void {
    this.refs.set(ref, commit);
    for (const ancestor of this.objects.historyOf(commit)) this.received.add(ancestor);
    if (ref === MAIN) this.tipsOfMain.push({ commit, at: Date.now() });
  }
}
