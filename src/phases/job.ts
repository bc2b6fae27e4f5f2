import type { Remote } from "../git/remote.ts";
import type { Repository } from "../git/repository.ts";
import type { GitHub } from "../github/client.ts";
import type { Ledger } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import type { Settings } from "../model/loop.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Environment } from "../process/capture.ts";

/** One job of a workflow run, with all that it may use. */
export interface Job {
  github: GitHub;
  repo: Repository;
  remote: Remote;
  runId: string;
  /** The repository's address in a browser. */
  webUrl: string;
  tempDir: string;
  settings: Settings;
  env: Environment;
  secrets: Secrets;
  signal: AbortSignal;
  listenTo(ledger: Ledger): Listener;
  warn(text: string): void;
}

export const JOB_AUTHOR = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";

export function runUrl({ webUrl, runId }: Job): string {
  return `${webUrl}/actions/runs/${runId}`;
}
