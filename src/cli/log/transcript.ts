import { styleText } from "node:util";
import { activityInLog } from "../../agents/activity-reader.ts";
import { RECORDED_LINE_BYTES, transcriptPath } from "../../agents/activity-record.ts";
import { ACTIVITY_MARKS, activityText } from "../../agents/activity-text.ts";
import { attemptId } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { plainText } from "../../process/read-output.ts";

/** An attempt's transcript. If it was killed, or an earlier version stored it, the transcript is made from the raw `log`. */
export async function transcriptOf(store: LedgerStore, id: string, log: string): Promise<string> {
  const mask = (text: string) => store.secrets.mask(text);
  const stored = await store.file(transcriptPath(id));
  // A ledger from GitHub holds what a work job wrote, so its text is not trusted either.
  if (stored?.trim()) return mask(plainText(stored));
  const attempt = store.ledger.rounds
    .flatMap((round) => round.attempts.filter((one) => attemptId(round, one) === id))
    .at(0);
  const lines = activityInLog(log, attempt?.agent ?? "").map((line) => activityText(line, RECORDED_LINE_BYTES, mask));
  return lines.join("\n");
}

/** Sets the tool calls and the errors apart from the messages. */
export function colouredTranscript(transcript: string): string {
  const lines = transcript.trimEnd().split("\n");
  return lines
    .map((line) => {
      if (line.startsWith(ACTIVITY_MARKS.tool)) return styleText("cyan", line);
      return line.startsWith(ACTIVITY_MARKS.error) ? styleText("red", line) : line;
    })
    .join("\n");
}
