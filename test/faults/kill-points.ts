import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

export const COST = 0.25;
export type Kind = "git" | "delay" | "agent" | "check" | "request";

export interface Point {
  seed: number;
  kind: Kind;
  /** How far through the task's events of that kind, from 0 to 1. */
  share: number;
  /** After the git process has started. */
  delayMs: number;
  /** Whether the git process or the request still takes effect. */
  after: boolean;
}

/** KILL_POINTS points, which take the kinds in turn. KILL_SEED is the first seed. */
export function killPoints(kinds: Kind[]): Point[] {
  return Array.from({ length: Number(process.env.KILL_POINTS ?? 4) }, (_, at) => {
    const seed = Number(process.env.KILL_SEED ?? 0) + at;
    const bytes = createHash("sha256").update(String(seed)).digest();
    const kind = kinds[seed % kinds.length] ?? "git";
    const delayMs = kind === "delay" ? 1 + (bytes.readUInt8(4) % 60) : 0;
    return { seed, kind, share: bytes.readUInt32BE() / 2 ** 32, delayMs, after: bytes.readUInt8(5) < 128 };
  });
}

/** Four points in five run in the sandbox. The sample in `npm test` has none, so that it needs no bubblewrap. */
export const sandboxAt = ({ seed }: Point) => (process.env.KILL_POINTS && seed % 5 !== 4 ? "required" : "off");

export const nth = ({ share }: Point, total: number) => 1 + Math.floor(share * total);

/**
 * A task that takes three attempts, in which git, the agent and the check count their events. The event that `armed`
 * names kills untilgreen, whose process id the git wrapper learns as its parent's. An agent or a check cannot reach it
 * from the sandbox, and asks the test to do so.
 */
export function trappedTask() {
  const folder = scratchFolder({
    "events-git": "",
    "events-agent": "",
    "events-check": "",
    finished: "",
    armed: "none\n",
    "trap.sh": `event() {
  echo >> "$TRAP/events-$1"; read -r kind at delay after < "$TRAP/armed"
  [ "$kind" = "$1" ] && [ "$(wc -l < "$TRAP/events-$1")" -ge "$at" ] || return 0
  echo none > "$TRAP/armed"; read -r pid < "$TRAP/pid"
  if [ "$1" != git ]; then touch "$TRAP/kill"; sleep 60; exit 1; fi
  if [ "$delay" != 0 ]; then (sleep "$delay"; kill -9 "$pid") <&- >&- 2>&- & return 0; fi
  kill -9 "$pid"
  [ "$after" = true ] || exit 1
}\n`,
    "bin/git": `#!/bin/sh
TRAP=\${0%/bin/git}; . "$TRAP/trap.sh"
[ -s "$TRAP/pid" ] || echo $PPID > "$TRAP/pid"
event git
PATH=/usr/bin:/bin exec git "$@"\n`,
  });
  const load = `TRAP=${folder}; . $TRAP/trap.sh`;
  const lines = (name: string) => readFileSync(join(folder, name), "utf8").split("\n").slice(0, -1);
  return {
    folder,
    bin: join(folder, "bin"),
    agent: `${load}; event agent
echo $id > work-$id; ${WRONG}; set -- work-*; [ $# -lt 3 ] || ${FIX}
event agent
echo '{"cost_usd":${COST}}' > $LOOP_DIR/usage.json; echo "note $id" >> $LOOP_DIR/notes.md; echo "Did $id" > $LOOP_DIR/summary.md
echo $id >> $TRAP/finished; event agent`,
    files: { "test.sh": `#!/bin/sh\n${load}; event check\ncat answer.txt; [ "$(cat answer.txt)" = 42 ]\n` },
    /** Waits for `done`, and calls `kill` if the agent or the check asks for that. */
    async killOnRequest<T>(done: Promise<T>, kill: (signal: NodeJS.Signals) => unknown): Promise<T> {
      const watch = setInterval(() => existsSync(join(folder, "kill")) && kill("SIGKILL"), 10);
      return done.finally(() => clearInterval(watch));
    },
    count: (kind: Kind) => lines(`events-${kind}`).length,
    /** The attempts whose agent wrote its work, its usage and its notes. */
    finished: () => lines("finished"),
  };
}

/** What to write to the trap's `armed` file, given a task that ran to its end. */
export function arming(point: Point, totals: Record<string, number>): string {
  const kind = point.kind === "delay" ? "git" : point.kind;
  return `${kind} ${nth(point, totals[kind] ?? 0)} ${point.delayMs / 1000} ${point.after}\n`;
}

export const totalsOf = (task: ReturnType<typeof trappedTask>): Record<string, number> =>
  Object.fromEntries((["git", "agent", "check"] as const).map((kind) => [kind, task.count(kind)]));

export const attemptsOf = (ledger: any): any[] =>
  ledger.rounds.flatMap((round) => round.attempts.map((it) => ({ ...it, id: `${round.number}.${it.number}` })));

/** The commits that the ledger calls green. */
export const greenCommits = (ledger: any): string[] => [
  ...ledger.rounds.filter(({ result }) => result?.outcome === "passed").map(({ result }) => result.head),
  ...attemptsOf(ledger)
    .filter(({ checks }) => checks?.every(({ verdict }) => verdict === "passed"))
    .map(({ work }) => work.commit),
];
