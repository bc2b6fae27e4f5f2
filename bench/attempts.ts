import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Figure, interleaved, median, ratio, sized } from "./figure.ts";
import { bundle, run, runNode } from "./programs.ts";
import { bashLoop, type Files, loopFile, newProject, rewind, settle, sourceFiles } from "./project.ts";

/** The agent's only change is to append a line with its start time and the size of its prompt. */
const INSTANT: Files = {
  "agent.sh": `echo "\${EPOCHREALTIME:?needs bash 5} \${#1}" >> work.txt\n`,
  "check.sh": "echo not yet; exit 1\n",
  "work.txt": "",
  ".gitignore": "node_modules/\n",
  ...loopFile({ limits: { stall: 0 } }),
};

const projectOf = (files: number, ignored = 0) =>
  newProject({
    ...INSTANT,
    ...sourceFiles("src", files - Object.keys(INSTANT).length),
    ...sourceFiles("node_modules", ignored),
  });

/** For each attempt but the last: the time until the next began, and its prompt's size. */
async function recordOf(root: string, attempts: number) {
  const lines = readFileSync(join(root, "work.txt"), "utf8").trim().split("\n");
  if (lines.length !== attempts) throw new Error(`expected ${attempts} attempts, but ${lines.length} ran`);
  await rewind(root);
  const starts = lines.map((line) => Number.parseFloat(line) * 1000);
  return {
    gaps: starts.slice(1).map((next, index) => next - Number(starts[index])),
    prompts: lines.slice(0, -1).map((line) => Number(line.split(" ")[1])),
  };
}

async function ours(root: string, attempts: number, sandbox = "off") {
  const args = ["run", `Task ${randomUUID()}`, "--max-attempts", String(attempts), "--sandbox", sandbox, "--json"];
  await runNode(root, [bundle("cli"), ...args], { prints: /"outcome": ?"max_attempts"/ });
  return recordOf(root, attempts);
}

async function theirs(root: string, attempts: number) {
  await run(root, bashLoop(attempts));
  return recordOf(root, attempts);
}

export async function smallProject(): Promise<Figure[]> {
  const root = await projectOf(10);
  const attempts = sized(21, 3);
  const { bash, plain, sandboxed } = await interleaved(sized(7, 1), {
    bash: async () => (await theirs(root, attempts)).gaps,
    plain: async () => (await ours(root, attempts)).gaps,
    sandboxed: async () => (await ours(root, attempts, "required")).gaps,
  });
  return [
    ratio("One more attempt, 10 files, no sandbox", 6, plain, bash),
    ratio("One more attempt, 10 files, sandbox", 9, sandboxed, bash),
  ];
}

export async function largeProject(): Promise<Figure[]> {
  const [files, ignored, attempts] = [sized(50_000, 500), sized(30_000, 300), sized(9, 3)];
  const root = await projectOf(files, ignored);
  await settle(root);
  const { bash, plain } = await interleaved(sized(2, 1), {
    bash: async () => (await theirs(root, attempts)).gaps,
    plain: async () => (await ours(root, attempts)).gaps,
  });
  const what = `One more attempt, ${files.toLocaleString("en")} files and ${ignored.toLocaleString("en")} ignored`;
  return [ratio(what, 1.5, plain, bash)];
}

export async function longTask(): Promise<Figure[]> {
  const [early, late, reach] = [sized(20, 3), sized(200, 8), sized(7, 1)];
  const records: Awaited<ReturnType<typeof ours>>[] = [];
  for (let turn = 0; turn < sized(6, 1); turn++) records.push(await ours(await projectOf(10), late + reach + 1));
  const time = (n: number) => median(records.flatMap(({ gaps }) => gaps.slice(n - 1 - reach, n + reach)));
  const prompt = (n: number) => median(records.flatMap(({ prompts }) => prompts.slice(n - 1, n)));
  const what = `Attempt ${late} beside attempt ${early}`;
  return [
    ratio(`${what}, time`, 1.2, time(late), time(early)),
    ratio(`${what}, prompt size`, 1.2, prompt(late), prompt(early), (size) => `${size} bytes`),
  ];
}
