import type { ActivityLine } from "../model/events.ts";
import { parseObject } from "./agent-output.ts";
import { type Activity, subjectOf } from "./clis/activity.ts";
import type { AgentCli } from "./clis/cli.ts";
import { CLIS } from "./clis/index.ts";

/** Of a message that comes in pieces, this much of each line is kept. */
const LINE_CHARACTERS = 64 * 1024;

/** Turns the lines that one agent prints into lines of activity. */
export class ActivityReader {
  /** The start of a line of a message. It waits for its end, since half a secret would not be masked. */
  #unfinished = "";
  #lastMessage = "";

  /** `cli` is absent for a custom command. Paths in the folder `cwd` are shown relative to it. */
  constructor(
    private readonly cli: Pick<AgentCli, "activityIn"> | undefined,
    private readonly cwd?: string,
  ) {}

  read(printed: string): ActivityLine[] {
    if (!this.cli || !printed.startsWith("{")) return printed.trim() ? [{ kind: "output", text: printed }] : [];
    return this.cli.activityIn(parseObject(printed)).flatMap((activity) => this.#linesOf(activity));
  }

  /** Returns what is left of a message that came in pieces. */
  finish(): ActivityLine[] {
    const rest = this.#unfinished;
    this.#unfinished = "";
    return splitLines("message", rest);
  }

  #linesOf(activity: Activity): ActivityLine[] {
    if (activity.kind === "message-piece") {
      const lines = (this.#unfinished + activity.text).split("\n");
      const last = lines.pop() ?? "";
      this.#unfinished = last.length > LINE_CHARACTERS ? `${last.slice(0, LINE_CHARACTERS)}…` : last;
      return splitLines("message", lines.join("\n"));
    }
    if (activity.kind === "tool") return [...this.finish(), this.#toolLine(activity.name, subjectOf(activity.input))];
    const isRepeat = activity.kind === "last-message" && activity.text.trim() === this.#lastMessage;
    this.#lastMessage = activity.text.trim();
    const kind = activity.kind === "error" ? "error" : "message";
    return [...this.finish(), ...(isRepeat ? [] : splitLines(kind, activity.text))];
  }

  #toolLine(name: string, subject: string): ActivityLine {
    const inProject = this.cwd && subject.startsWith(`${this.cwd}/`) && subject.slice(this.cwd.length + 1);
    return { kind: "tool", text: `${name} ${inProject || subject}` };
  }
}

function splitLines(kind: ActivityLine["kind"], text: string): ActivityLine[] {
  return text.split(/[\r\n]/).flatMap((line) => (line.trim() ? [{ kind, text: line }] : []));
}

/** No two CLIs have events that look alike and mean different things. */
function activityOfAnyCli(event: unknown): Activity[] {
  const readings = Object.values(CLIS).map((cli) => cli.activityIn(event));
  return readings.find((activity) => activity.length > 0) ?? [];
}

/**
 * The activity in an attempt's stored log. That joins the output of each agent that ran, and does not say where one
 * ends. `lastAgent` is the name of the last of them.
 */
export function activityInLog(log: string, lastAgent: string): ActivityLine[] {
  const lines = log.split("\n").map((text) => ({ text, event: parseObject(text) }));
  const hasCliEvents = Object.hasOwn(CLIS, lastAgent) || lines.some(({ event }) => activityOfAnyCli(event).length > 0);
  const [events, plain] = [new ActivityReader({ activityIn: activityOfAnyCli }), new ActivityReader(undefined)];
  const activity = lines.flatMap(({ text, event }) =>
    hasCliEvents && event instanceof Object && "type" in event
      ? events.read(text)
      : [...events.finish(), ...plain.read(text)],
  );
  return [...activity, ...events.finish()];
}
