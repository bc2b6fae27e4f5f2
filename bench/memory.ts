import { type Figure, ms, sized } from "./figure.ts";
import { bundle, weighNode } from "./programs.ts";
import { loopFile, newProject } from "./project.ts";

const MOST_MB = 150;

export async function memory(): Promise<Figure[]> {
  const megabytes = sized(500, 20);
  const flood = `yes "compiling src/module.ts, which takes a line of about the usual length" | head -c ${megabytes * 1e6}`;
  // Each test has a name of its own, and one in a thousand fails.
  const tests = `awk 'BEGIN { print "TAP version 13"; for (n = 1; bytes < ${megabytes * 1e6}; n++) {
    line = (n % 1000 ? "ok " : "not ok ") n " - the cart holds item number " n ", whose name has the usual length"
    print line; bytes += length(line) + 1 } }'`;
  const change = "echo done > work.txt";
  // The check floods once, after the attempt, and fails, so that its output is read for the verdict report.
  const cases = {
    check: { "agent.sh": change, "check.sh": `test -f work.txt && ${flood}; exit 1` },
    "a test runner's": { "agent.sh": change, "check.sh": `test -f work.txt && ${tests}; exit 1` },
    agent: { "agent.sh": `${flood}; ${change}`, "check.sh": "exit 1" },
  };
  const figures: Figure[] = [];
  for (const [source, scripts] of Object.entries(cases)) {
    const root = await newProject({ ...scripts, ...loopFile({ limits: { attempts: 1 } }) });
    const taken = await weighNode(root, [bundle("cli"), "run", "--json"], { prints: /"outcome": ?"max_attempts"/ });
    figures.push({
      what: `Peak memory, ${megabytes} MB of ${source} output`,
      target: `at most ${MOST_MB} MB`,
      measured: `${taken.mb.toFixed(0)} MB`,
      met: taken.mb <= MOST_MB,
      detail: `the run took ${ms(taken.ms)}`,
    });
  }
  return figures;
}
