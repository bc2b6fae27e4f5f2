import { styleText } from "node:util";
import type { Ledger } from "../ledger/format.ts";
import { spendOf } from "../ledger/spend.ts";
import type { RoundEvent } from "../model/events.ts";
import { isBad } from "../model/verdict.ts";
import { progressLine } from "../report/progress.ts";
import { costText } from "../report/result.ts";
import type { Observer } from "../task/host.ts";
import { duration } from "../text/format.ts";
import type { Secrets } from "../text/secrets.ts";

const { stderr } = process;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

/** Plain lines in a pipe. On a terminal, the same lines with a live one below them. */
export function showProgress(secrets: Secrets, { verbose }: { verbose?: boolean; quiet?: boolean }): Observer {
  const live = stderr.isTTY && process.env.TERM !== "dumb" ? new LiveLine() : undefined;
  return (event, ledger) => {
    const line = progressLine(event, ledger);
    live?.clear();
    if (verbose) stderr.write(`[${new Date().toISOString()}] ${event.kind}\n`);
    if (line) stderr.write(`${secrets.mask(live && stderr.hasColors() ? coloured(line, event) : line.text)}\n`);
    live?.follow(event, ledger);
  };
}

function coloured({ text, heading }: { text: string; heading?: true }, event: RoundEvent): string {
  if (event.kind !== "check-ended") return heading ? styleText("bold", text) : text;
  if (event.onOldCode || event.excused) return styleText("dim", text);
  return styleText(isBad(event) ? "red" : event.verdict === "passed" ? "green" : "dim", text);
}

/** What is running, for how long, and the spend so far. */
class LiveLine {
  readonly #running = new Map<string, number>();
  #stage = { name: "checks", since: Date.now() };
  #timer: NodeJS.Timeout | undefined;
  #ledger: Ledger | undefined;

  follow(event: RoundEvent, ledger: Ledger | undefined): void {
    this.#ledger = ledger;
    if (event.kind === "files-copied") {
      this.#stage.name = `copying ${Math.floor((100 * event.done) / event.total)}%`;
      this.#draw();
    }
    if (event.kind === "round-started") this.#stage = { name: "baseline", since: Date.now() };
    if (event.kind === "attempt-started") {
      this.#stage = { name: `attempt ${event.attempt}/${event.of}`, since: Date.now() };
      this.#running.set("the agent", Date.now());
    }
    if (event.kind === "check-started") this.#running.set(event.name, Date.now());
    if (event.kind === "check-ended") this.#running.delete(event.name);
    if (event.kind === "attempt-committed") this.#running.delete("the agent");
    if (event.kind === "round-ended") this.#running.clear();
    if (this.#running.size === 0) return;
    this.#draw();
    this.#timer = setInterval(() => this.#draw(), 100).unref();
  }

  clear(): void {
    clearInterval(this.#timer);
    stderr.write("\r\x1b[K");
  }

  #draw(): void {
    const now = Date.now();
    const finished = this.#ledger?.rounds.map(({ attempts }) => ({ attempts: attempts.filter(({ work }) => work) }));
    const parts = [
      `${SPINNER[Math.floor(now / 100) % SPINNER.length]} ${this.#stage.name} ${duration(now - this.#stage.since)}`,
      ...[...this.#running].map(([name, since]) => `${name} running ${duration(now - since)}`),
      ...(finished ? [costText(spendOf(finished))] : []),
    ];
    // A line that wrapped could not be redrawn.
    stderr.write(`\r\x1b[K${`  ${parts.join(" · ")}`.slice(0, (stderr.columns || 80) - 1)}`);
  }
}
