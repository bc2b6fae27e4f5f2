import type { Ledger } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import { progressLine } from "../report/progress.ts";

export function showProgress(ledger: Ledger, verbose: boolean): Listener {
  return (event) => {
    const line = progressLine(event, ledger);
    if (verbose) process.stderr.write(`[${new Date().toISOString()}] ${event.kind}\n`);
    if (line) process.stderr.write(`${line.text}\n`);
  };
}
