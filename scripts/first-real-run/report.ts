import { oneLine } from "../../src/text/format.ts";
import { BELIEFS, type Belief, type BeliefId } from "./beliefs.ts";
import type { Finding, Observation } from "./findings.ts";

export interface Results {
  /** The sentence about the merged pull request, if there is one. */
  merged?: string;
  /** Of two findings about one belief, the later counts. */
  findings: Finding[];
  /** The steps that failed, each with its cause. */
  problems: string[];
}

const HEADINGS: [string, Observation["verdict"][]][] = [
  ["Did not hold", ["did not hold"]],
  ["Held", ["held"]],
  ["Not tried", ["probe failed", "not tried"]],
];

/** The run has passed if the pull request was merged, every probe ran, and no belief was wrong. */
export function report({ merged, findings, problems }: Results): { text: string; passed: boolean } {
  const rows = Object.entries<Belief>(BELIEFS).map(([id, belief]) => ({
    id,
    ...belief,
    ...observationOf(id as BeliefId, belief, findings),
  }));
  const lines = [
    merged ?? "No pull request was taken all the way to its merge.",
    ...problems.map((problem) => `Failed: ${oneLine(problem, 1000)}`),
  ];
  for (const [heading, verdicts] of HEADINGS) {
    const listed = rows.filter(({ verdict }) => verdicts.includes(verdict));
    lines.push("", `${heading}: ${listed.length}`);
    for (const { id, claim, usedIn, verdict, seen } of listed) {
      const label = verdict === "probe failed" ? "The probe failed" : verdict === "not tried" ? "Reason" : "Seen";
      lines.push(`- ${id}: ${claim}`, `    ${label}: ${oneLine(seen, 600)}`);
      if (verdict === "did not hold") lines.push(`    Used in: ${usedIn}`);
    }
  }
  const allWell = rows.every(({ verdict }) => verdict === "held" || verdict === "not tried");
  return { text: lines.join("\n"), passed: !!merged && problems.length === 0 && allWell };
}

function observationOf(id: BeliefId, { whyNotTried }: Belief, findings: Finding[]): Observation {
  if (whyNotTried) return { verdict: "not tried", seen: whyNotTried };
  const finding = findings.findLast(({ belief }) => belief === id);
  return finding ?? { verdict: "probe failed", seen: "it never reported, because an earlier step failed" };
}
