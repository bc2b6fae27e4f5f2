import { setTimeout as sleep } from "node:timers/promises";
import type { Captured } from "../process/capture.ts";
import { oneLine } from "../text/format.ts";
import { mergeBase } from "./history.ts";
import type { RefUpdate } from "./objects.ts";
import { type Refusal, readRefusal } from "./refusal.ts";
import type { Repository } from "./repository.ts";

/** This many because a fetch makes three requests, and fails if any of them does. */
const TRIES = 12;
/** Fewer, because git-lfs retries each transfer by itself. */
const LFS_TRIES = 4;
const LONGEST_PAUSE_MS = 2000;
const TIME_LIMIT_MS = 15 * 60_000;

/** Without `from` or `force`, a push must be a fast-forward. */
export type Push = RefUpdate & { force?: boolean };

interface TryOptions {
  /** Whether another try cannot mend this failure. */
  isFinal?: (failed: Captured) => boolean;
  tries?: number;
  settings?: string[];
  /** The token goes only to addresses that begin with this one. */
  tokenFor?: string;
}

/**
 * GitHub denies access at a command's first request. A 403 on a later request ("RPC failed") may be a rate limit, but
 * git hides the reason, so that one is worth another try.
 */
function isDenied(stderr: string): boolean {
  return /error: 40[34]|not found/.test(stderr) && !/rate limit|RPC failed/i.test(stderr);
}

/** The repository on GitHub. The token is asked for at each use, and never stored in a file or put in an argument. */
export class Remote {
  constructor(
    private readonly repo: Repository,
    private readonly url: string,
    private readonly token: (refused?: string) => Promise<string>,
  ) {}

  /** The ids of the refs that match these patterns, by full name. */
  async list(...patterns: string[]): Promise<Map<string, string>> {
    const rows = (await this.#run(["ls-remote", this.url, ...patterns])).toString().split("\n").filter(Boolean);
    return new Map(rows.map((row) => row.split("\t").reverse() as [string, string]));
  }

  async branches(): Promise<string[]> {
    return Array.from((await this.list("refs/heads/*")).keys(), (ref) => ref.slice("refs/heads/".length));
  }

  /** Fetches `ref` and returns its id, or undefined if GitHub has no such ref. */
  async fetch(ref: string): Promise<string | undefined> {
    const id = (await this.list(ref)).get(ref);
    if (id) await this.fetchCommits([id], ref.startsWith("refs/untilgreen/tasks/"));
    return id;
  }

  /** Fetches the commits that are not here yet. A shallow clone stays shallow, unless `whole`. */
  async fetchCommits(ids: string[], whole = false): Promise<void> {
    const missing: string[] = [];
    for (const id of new Set(ids)) if (!(await this.repo.objects.commitId(id))) missing.push(id);
    // Without a depth, a commit that forked before a shallow clone's oldest commit would bring the whole history.
    if (missing.length > 0) await this.#fetch(whole || !(await this.#isShallow()) ? [] : ["--depth=50"], missing);
  }

  /** Deepens a shallow clone until it holds the two commits' merge base. */
  async mergeBase(one: string, other: string): Promise<string | undefined> {
    for (const deepen of ["--deepen=100", "--deepen=2000", "--unshallow"]) {
      const base = await mergeBase(this.repo, one, other);
      if (base === one || base === other || !(await this.#isShallow())) return base;
      // Trust this base only if no history since it is cut off, because the missing part could hold a newer base.
      if (base && !(await this.repo.text(["rev-list", "--max-parents=0", one, other, `^${base}`]))) return base;
      await this.#fetch([deepen], [one, other]);
    }
    return mergeBase(this.repo, one, other);
  }

  /** Moves all the refs or none, and returns why if it is none. `Lfs.upload` must have seen each new commit. */
  async push(pushes: Push[]): Promise<Refusal | undefined> {
    const leases = pushes.flatMap(({ ref, from }) =>
      from === undefined ? [] : `--force-with-lease=${ref}:${from ?? ""}`,
    );
    const specs = pushes.map(({ ref, to, force }) => `${force ? "+" : ""}${to}:${ref}`);
    const args = ["push", "--atomic", "--porcelain", "--no-verify", "--no-follow-tags", ...leases, this.url, ...specs];
    const refusalIn = ({ stdout, stderr }: Captured) => readRefusal(stdout.toString(), stderr);
    const isFinal = (failed: Captured) => !["timeout", "connection"].includes(refusalIn(failed).cause);
    const result = await this.#try(args, { isFinal });
    return result.exitCode === 0 ? undefined : refusalIn(result);
  }

  /** Deletes those of these refs that GitHub has. */
  async delete(refs: string[]): Promise<Refusal | undefined> {
    const present = await this.list(...refs);
    const deletions = refs.filter((ref) => present.has(ref)).map((ref) => ({ ref, to: "" }));
    return deletions.length > 0 ? this.push(deletions) : undefined;
  }

  get lfsUrl(): string {
    return `${this.url}.git/info/lfs`;
  }

  /** Runs a git-lfs command against this repository on GitHub and no other server. Returns its message if it fails. */
  async runLfs(command: "push" | "fetch", options: string[], operands: string[]): Promise<string | undefined> {
    // These outrank .lfsconfig, which git-lfs reads from the work tree, where an agent may have edited it.
    const settings = [
      `lfs.url=${this.lfsUrl}`,
      `lfs.pushurl=${this.lfsUrl}`,
      `lfs.${this.lfsUrl}.access=basic`,
      "lfs.allowincompletepush=false",
      "lfs.locksverify=false",
      "lfs.fetchrecentalways=false",
    ];
    const args = ["lfs", command, ...options, this.url, ...operands];
    const { exitCode, stderr } = await this.#try(args, { settings, tries: LFS_TRIES, tokenFor: this.lfsUrl });
    return exitCode === 0 ? undefined : oneLine(stderr, 300) || `git lfs ${command} did not finish`;
  }

  async #fetch(options: string[], ids: string[]): Promise<void> {
    const onlyObjects = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
    await this.#run(["fetch", ...onlyObjects, ...options, this.url, ...ids]);
  }

  async #isShallow(): Promise<boolean> {
    return (await this.repo.text(["rev-parse", "--is-shallow-repository"])) === "true";
  }

  async #run(args: string[]): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.#try(args);
    if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${oneLine(stderr, 600)}`);
    return stdout;
  }

  /** Retries a failed command. That is safe even for a push, since pushing the id that a ref already has succeeds. */
  async #try(args: string[], options: TryOptions = {}): Promise<Captured> {
    const { isFinal, settings, tries = TRIES, tokenFor = this.url } = options;
    let token = await this.token();
    for (let tried = 1; ; tried++) {
      const env = this.#credentials(token, tokenFor);
      const result = await this.repo.try(args, { env, settings, timeoutMs: TIME_LIMIT_MS });
      if (result.exitCode === 0 || isFinal?.(result) || tried === tries) return result;
      if (
        /error: 401|Authentication (failed|required)|could not read Username|Bad credentials|Git credentials for/.test(
          result.stderr,
        )
      ) {
        const expired = token;
        token = await this.token(expired);
        if (token === expired) return result;
      } else if (isDenied(result.stderr)) return result;
      else await sleep(Math.min(100 * 2 ** tried, LONGEST_PAUSE_MS));
    }
  }

  #credentials(token: string, url: string) {
    const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
    return {
      GIT_CONFIG_COUNT: "3",
      // An empty value drops the header that actions/checkout may have left, since GitHub refuses two.
      GIT_CONFIG_KEY_0: `http.${url}.extraheader`,
      GIT_CONFIG_VALUE_0: "",
      GIT_CONFIG_KEY_1: `http.${url}.extraheader`,
      GIT_CONFIG_VALUE_1: header,
      GIT_CONFIG_KEY_2: "credential.helper",
      GIT_CONFIG_VALUE_2: "",
    };
  }
}
