import { UsageError } from "../model/errors.ts";
import { isAtTerminal } from "../process/at-terminal.ts";
import type { Captured } from "../process/capture.ts";
import type { Environment } from "../process/environment.ts";
import { duration, listOf, oneLine } from "../text/format.ts";
import type { Repository } from "./repository.ts";

// Fetches with the person's own remote and credentials. `Remote` is for a job, which has an address and a token.

const TIME_LIMIT_MS = 10 * 60_000;

/** Whatever the person's settings say, these make a fetch write the refs that we name and nothing else. */
const FETCH_OPTIONS = [
  // Otherwise git also updates the refs that remote.<name>.fetch maps to, which may be local ledgers.
  "--refmap=",
  ...["--no-tags", "--no-prune-tags", "--no-write-fetch-head", "--no-recurse-submodules"],
  // Otherwise a partial clone would fetch each file separately, when it is first read.
  "--no-filter",
  // This prunes only under the refspecs' own destinations.
  "--prune",
  "--quiet",
];

const NEEDS_LOGIN =
  /could not read (Username|Password)|Authentication failed|Permission denied \(|Host key verification failed/;

export class FetchFailed extends UsageError {
  constructor(
    readonly why: "no remote" | "no such ref" | "no login" | "other",
    readonly reason: string,
    fix: string,
  ) {
    super(`${reason}; ${fix}`);
  }
}

/** The remote that git's own checkout.defaultRemote names, or else origin, or else the only one. */
export function chooseRemote(remotes: string[], preferred: string | undefined): string {
  const only = remotes.length === 1 ? remotes[0] : undefined;
  const chosen = [preferred, "origin", only].find((name) => name && remotes.includes(name));
  if (chosen) return chosen;
  if (remotes.length === 0)
    throw new FetchFailed("no remote", "this repository has no remote", 'add one with "git remote add origin URL"');
  const fix = 'choose one with "git config checkout.defaultRemote NAME"';
  throw new FetchFailed("no remote", `none of the remotes (${listOf(remotes)}) is called origin`, fix);
}

/** Makes one fetch. git may prompt only if a person is at the terminal. Throws `FetchFailed`. */
export async function fetchAsPerson(repo: Repository, refspecs: string[], env: Environment): Promise<void> {
  const remotes = (await repo.text(["remote"])).split("\n").filter(Boolean);
  const remote = chooseRemote(remotes, await repo.answer(["config", "checkout.defaultRemote"]));
  const args = ["fetch", ...FETCH_OPTIONS, "--", remote, ...refspecs];
  const result = isAtTerminal()
    ? await repo.tryAtTerminal(args, { GIT_TERMINAL_PROMPT: env.GIT_TERMINAL_PROMPT })
    : await repo.try(args, { env: { GCM_INTERACTIVE: "never" }, timeoutMs: TIME_LIMIT_MS });
  if (result.exitCode !== 0) throw failureOf(remote, result);
}

function failureOf(remote: string, { exitCode, stderr }: Captured): FetchFailed {
  if (/couldn't find remote ref/.test(stderr))
    return new FetchFailed("no such ref", `${remote} does not have it`, "check the name");
  const said =
    exitCode === null
      ? `it did not finish within ${duration(TIME_LIMIT_MS)}`
      : oneLine(stderr.replace(/^fatal: /gm, ""));
  if (NEEDS_LOGIN.test(stderr)) {
    const fix = "run this at a terminal with no pipe, where git can ask, or set up a credential helper or an SSH agent";
    return new FetchFailed("no login", `git could not log in to ${remote} (${said})`, fix);
  }
  const fix = `check your connection, and that "git fetch ${remote}" works`;
  return new FetchFailed("other", `git could not fetch from ${remote} (${said})`, fix);
}
