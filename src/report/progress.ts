import type { Ledger } from "../ledger/format.ts";
import { spendOf } from "../ledger/spend.ts";
import type { RoundEvent } from "../model/events.ts";
import type { Verdict } from "../model/verdict.ts";
import { count, duration, oneLine } from "../text/format.ts";
import { roundFindings } from "./findings-text.ts";
import { refusedHostText } from "./refused-hosts.ts";
import { costText } from "./result.ts";

export const MARKS: Record<Verdict, string> = { passed: "✓", failed: "✗", error: "!", blocked: "-", skipped: "-" };

/** A failure on the old code is expected, and an excused one does not count. Neither gets the mark of a failure. */
function verdictOf({ name, verdict, onOldCode, excused }: Extract<RoundEvent, { kind: "check-ended" }>): string {
  if (onOldCode) return `· ${name} ${verdict} without the change`;
  return excused ? `~ ${name} failed, but that is excused` : `${MARKS[verdict]} ${name} ${verdict}`;
}

/** The line that an event adds to the progress, if any. A heading starts a new group of lines. */
export function progressLine(event: RoundEvent, ledger?: Ledger): { text: string; heading?: true } | undefined {
  const round = ledger?.rounds.at(-1);
  switch (event.kind) {
    case "round-started": {
      if (!ledger || !round) return undefined;
      if (round.kind === "verify") return { heading: true, text: `Verifying ${ledger.task.branch}, with no agent` };
      const doing = round.attempts.length > 0 ? "resuming" : "baseline";
      const loop = round.loop === "fix" ? "" : ` (${round.loop})`;
      return { heading: true, text: `Round ${round.number}${loop} on ${ledger.task.branch}: ${doing}` };
    }
    case "attempt-started": {
      const item = ledger?.plan?.items.find(({ number }) => number === round?.attempts.at(-1)?.item);
      const part = round?.attempts.at(-1)?.writesTests ? ", to write failing tests" : "";
      const what = item ? `, item ${item.number} (${oneLine(item.title, 60)})` : ` of ${event.of}${part}`;
      return { heading: true, text: `Attempt ${event.attempt}${what}: ${event.agent}` };
    }
    case "attempt-committed": {
      const attempt = round?.attempts.at(-1);
      if (!attempt?.work || attempt.work.ending === "unavailable") return undefined;
      const { changedFiles, commit, durationMs, complaint } = attempt.work;
      const did = changedFiles ? `changed ${count(changedFiles, "file")} (${commit.slice(0, 7)})` : "changed nothing";
      const how = { finished: "", failed: `${complaint}; it `, "cut-off": "was cut off and " }[attempt.work.ending];
      const cost = costText(spendOf([{ attempts: [attempt] }]));
      return { text: `  agent ${how}${did} in ${duration(durationMs)}, ${cost}` };
    }
    case "check-ended": {
      const detail = [event.note, event.replayed ? "replayed" : event.durationMs > 0 && duration(event.durationMs)]
        .filter(Boolean)
        .join(", ");
      return { text: `  ${verdictOf(event)}${detail && ` (${detail})`}` };
    }
    case "host-refused":
      return { text: `  the network refused ${refusedHostText(event)}` };
    case "notice":
      return { text: `  ${oneLine(event.text, 600)}` };
    case "round-ended": {
      // What to do next differs between a terminal and GitHub, so each says that in its own place.
      const text = ledger && round && roundFindings(ledger);
      return text ? { text } : undefined;
    }
    case "agent-activity":
    case "files-copied":
    case "check-started":
    case "attempt-ended":
      return undefined;
  }
}
