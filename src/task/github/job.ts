import type { Remote } from "../../git/remote.ts";
import type { Repository } from "../../git/repository.ts";
import type { GitHub } from "../../github/client.ts";
import type { Ledger } from "../../ledger/format.ts";
import type { Listener } from "../../model/events.ts";
import type { Settings } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import type { Environment } from "../../process/capture.ts";
import type { Secrets } from "../../text/secrets.ts";

/** One job of a workflow run, with all that it may use. */
export interface Job {
  github: GitHub;
  repo: Repository;
  remote: Remote;
  runId: string;
  /** The name of the workflow that we run in, whose own jobs are not CI. */
  workflow: string;
  /** The repository's address in a browser. */
  webUrl: string;
  tempDir: string;
  /** The project's folder within the repository. */
  directory: string;
  settings: Settings;
  /** The bots that may give orders, in lower case and without "[bot]". */
  bots: string[];
  branchPrefix: string;
  signCommits: boolean;
  env: Environment;
  secrets: Secrets;
  signal: AbortSignal;
  listenTo(ledger: Ledger | undefined): Listener;
  warn(text: string): void;
}

/** What to look at: an issue or pull request, or a task that a schedule or a push names by a key. */
export type Target = { number: number } | { key: string; text: string; defaultBranch: string };

export interface WakeUp extends Ending {
  ledger?: Ledger;
  /** Whether this wake-up ran a round. */
  worked?: boolean;
  /** The step succeeds whatever the outcome, since a later job has the last word. */
  advisory?: boolean;
  /** A round was ordered, which other jobs will run. */
  handedOver?: boolean;
}

export function runUrl({ webUrl, runId }: Job): string {
  return `${webUrl}/actions/runs/${runId}`;
}
