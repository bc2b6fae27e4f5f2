import { type Figure, ratio, sized } from "./figure.ts";
import { bundle, run, runNode } from "./programs.ts";
import { bashLoop, loopFile, newProject } from "./project.ts";

/** The agent takes the parts in turn, so the fifth attempt gives each the lines that its check wants. */
const PARTS = [
  { name: "a", seconds: 1, lines: 2 },
  { name: "b", seconds: 2, lines: 2 },
  { name: "c", seconds: 3, lines: 1 },
];

export async function timeToGreen(): Promise<Figure[]> {
  const checks = PARTS.map(({ name, seconds, lines }) => ({
    name,
    run: `bash check.sh ${name} ${seconds / sized(1, 10)} ${lines}`,
  }));
  const files = {
    "agent.sh": `parts=(c a b); echo line >> "\${parts[LOOP_ATTEMPT % 3]}/work.txt"\n`,
    "check.sh": 'sleep "$2"; (($(wc -l < "$1/work.txt") >= $3))\n',
    ...Object.fromEntries(PARTS.map(({ name }) => [`${name}/work.txt`, ""])),
    ...loopFile({
      checks: Object.fromEntries(checks.map(({ name, run }) => [name, { run, paths: [`${name}/**`] }])),
      limits: { attempts: 5, stall: 0, parallel: 3 },
    }),
  };
  const [one, other] = [await newProject(files), await newProject(files)];
  const commands = checks.map((check) => check.run);
  // Both sides sleep nearly all the time, so they can run at once.
  const [ours, bash] = await Promise.all([
    runNode(one, [bundle("cli"), "run"], { prints: /PASSED after 5 attempts/ }),
    run(other, bashLoop(5, commands), { prints: /green after 5/ }),
  ]);
  return [ratio("Time to green over 5 attempts", 0.7, ours.ms, bash.ms, (ms) => `${(ms / 1000).toFixed(1)} s`)];
}
