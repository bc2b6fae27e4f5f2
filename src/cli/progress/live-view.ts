import { styleText } from "node:util";
import type { Ledger } from "../../ledger/format.ts";
import { spendOf } from "../../ledger/spend.ts";
import type { AgentActivity, RoundEvent } from "../../model/events.ts";
import { shownActivity } from "../../task/activity-log.ts";
import { cutToWidth } from "../../text/columns.ts";
import { dollars, duration } from "../../text/format.ts";
import type { Secrets } from "../../text/secrets.ts";
import { ERASE, frame } from "./redraw.ts";

const { stderr } = process;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ACTIVITY_ROWS = 6;
/** The rows that the activity leaves free in a short terminal: the attempt's heading and the status. */
const OTHER_ROWS = 2;

/** The rows at the end of a terminal that are redrawn: the agent's last lines, and below them what is running. */
export class LiveView {
  readonly #running = new Map<string, number>();
  #stage = { name: "checks", since: Date.now() };
  #activity: string[] = [];
  #timer: NodeJS.Timeout | undefined;
  #ledger: Ledger | undefined;

  constructor(private readonly secrets: Secrets) {}

  /** The next frame shows these lines. They go when the agent has exited. */
  showActivity({ lines, isLast }: AgentActivity, ledger: Ledger | undefined): void {
    this.#ledger = ledger;
    const added = lines.slice(-ACTIVITY_ROWS).map((line) => shownActivity(line, this.secrets));
    this.#activity = isLast ? [] : [...this.#activity, ...added].slice(-ACTIVITY_ROWS);
  }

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
    this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  clear(): void {
    clearInterval(this.#timer);
    stderr.write(ERASE);
  }

  #draw(): void {
    const clip = (text: string) => cutToWidth(text, (stderr.columns || 80) - 1);
    const room = (stderr.rows || 24) - OTHER_ROWS;
    const activity = room > 0 ? this.#activity.slice(-room).map(clip) : [];
    const dimmed = stderr.hasColors() ? activity.map((row) => styleText("dim", row)) : activity;
    stderr.write(frame([...dimmed, clip(this.#status())]));
  }

  /** What is running, for how long, and the spend so far. */
  #status(): string {
    const now = Date.now();
    // Behind the gateway, this includes most of what the running agent has spent.
    const { chargedUsd } = spendOf(this.#ledger?.rounds ?? []);
    const parts = [
      `${SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length]} ${this.#stage.name} ${duration(now - this.#stage.since)}`,
      ...[...this.#running].map(([name, since]) => `${name} running ${duration(now - since)}`),
      ...(chargedUsd > 0 ? [`${dollars(chargedUsd)} so far`] : []),
    ];
    return `  ${parts.join(" · ")}`;
  }
}
