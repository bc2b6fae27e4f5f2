import { z } from "zod";
import { isRateLimit, statusOf } from "../../src/github/client.ts";
import { messageOf } from "../../src/model/errors.ts";
import { oneLine } from "../../src/text/format.ts";
import { parseJson } from "../../src/text/json.ts";
import { BELIEFS, type BeliefId } from "./beliefs.ts";

const finding = z.object({
  belief: z.enum(Object.keys(BELIEFS) as BeliefId[]),
  /** "probe failed" says nothing about the belief. It is shown as not tried, and fails the run. */
  verdict: z.enum(["held", "did not hold", "not tried", "probe failed"]),
  seen: z.string(),
});

export type Finding = z.infer<typeof finding>;
export type Observation = Omit<Finding, "belief">;
export type Probes = Partial<Record<BeliefId, () => Promise<Observation>>>;

export function heldIf(held: boolean, seen: string): Observation {
  return { verdict: held ? "held" : "did not hold", seen };
}

/** Runs the probes in order. One that throws does not stop the others. */
export async function runProbes(probes: Probes, record: (finding: Finding) => void): Promise<void> {
  for (const [belief, probe] of Object.entries(probes)) {
    const observation = await probe().catch(
      (error): Observation => ({ verdict: "probe failed", seen: oneLine(messageOf(error), 600) }),
    );
    record({ belief: belief as BeliefId, ...observation });
  }
}

/** How GitHub answered a request that it may refuse. Throws on an outage or a rate limit, which prove nothing. */
export async function answerTo(request: Promise<{ status: number }>): Promise<{ status: number; text: string }> {
  try {
    const { status } = await request;
    return { status, text: `accepted with ${status}` };
  } catch (error) {
    const status = statusOf(error);
    if (!status || status >= 500 || status === 401 || isRateLimit(error)) throw error;
    return { status, text: `refused with ${status}, ${oneLine(messageOf(error))}` };
  }
}

const LOG_PREFIX = "untilgreen finding: ";

/** A job in the scratch repository hands its findings back through its log. */
export function logLine(found: Finding): string {
  return LOG_PREFIX + JSON.stringify(found);
}

export function findingsInLog(log: string): Finding[] {
  return log.split("\n").flatMap((line) => finding.safeParse(parseJson(line.split(LOG_PREFIX)[1])).data ?? []);
}
