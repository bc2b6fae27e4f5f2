import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Chance } from "../../support/chance.ts";
import { localProject } from "../../support/local-project.ts";
import { scratchFolder, until, writeFiles } from "../../support/scratch.ts";

const SEED = Number(process.env.PERSON_SEED ?? 1);
const ROUNDS = 50;

type Project = ReturnType<typeof localProject>;

/** Works in the checkout at random. Every line that they write is unique, so that it can be looked for afterwards. */
class Person {
  readonly written: string[] = [];
  readonly done = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly chance: Chance,
  ) {}

  /** `wanted` is the answer that would pass this round. */
  act(wanted: string): void {
    const { dir } = this.project;
    const actions = {
      edit: () => this.#write("notes.txt"),
      add: () => this.#write(`new-${this.chance.between(1, 3)}.txt`),
      ignored: () => this.#write(this.chance.oneOf([".env", "data/rows"])),
      solve: () => {
        const rest = readFileSync(join(dir, "answer.txt"), "utf8").replace(/^.*/, wanted);
        writeFiles(dir, { "answer.txt": rest });
        return this.#write("answer.txt");
      },
      commit: () => this.git("add", "-A") && this.git("commit", "-m", "Mine"),
      stash: () => this.git("stash", "--include-untracked"),
      switch: () => this.git("switch", this.chance.oneOf(["main", "one", "two"])),
    };
    const [name, action] = this.chance.oneOf(Object.entries(actions));
    if (action()) this.done.add(name);
  }

  /** git may refuse, as it may for anyone. */
  git(...args: string[]): boolean {
    return spawnSync("git", args, { cwd: this.project.dir, env: this.project.env }).status === 0;
  }

  #write(path: string): boolean {
    this.written.push(`person-${this.written.length}.`);
    mkdirSync(join(this.project.dir, "data"), { recursive: true });
    appendFileSync(join(this.project.dir, path), `${this.written.at(-1)}\n`);
    return true;
  }
}

/** Runs the CLI. Each time that the agent or a check pauses, the person does a few things. */
async function runBeside(project: Project, marker: string, args: string[], act: () => void) {
  const { child, done } = project.start(...args, "--json");
  for (;;) {
    await until(() => existsSync(marker) || child.exitCode !== null);
    if (child.exitCode !== null) break;
    act();
    rmSync(marker);
  }
  const { stdout, stderr } = await done;
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}

test.each(["required", "off"])(
  `a person works at random through ${ROUNDS} rounds, loses nothing, and sways no verdict (sandbox: %s)`,
  async (sandbox) => {
    const chance = new Chance(SEED);
    const side = scratchFolder();
    const marker = join(side, "paused");
    const pause = `touch ${marker}; while [ -e ${marker} ]; do sleep 0.01; done`;
    const project = localProject({ "answer.txt": "0\n", "notes.txt": "", ".gitignore": ".env\ndata/\n" });
    for (const name of ["one", "two"]) project.git("branch", name);
    const person = new Person(project, chance);
    const outcomes: string[] = [];

    for (let task = 1; outcomes.length < ROUNDS; task++) {
      const wanted = `answer-${task}`;
      const check = `test "$(head -1 answer.txt)" = ${wanted}`;
      const act = () => Array.from({ length: chance.between(0, 3) }, () => person.act(wanted));
      const round = async (...args: string[]) => {
        const answer = chance.happens(0.6) ? wanted : `wrong-${outcomes.length}`;
        const tidy = chance.oneOf(["git clean -qfdx", "git reset -q --hard", ":"]);
        writeFiles(side, { agent: `#!/bin/sh\n${pause}; ${tidy}; sed -i '1s/.*/${answer}/' answer.txt; ${pause}\n` });
        const result = await runBeside(project, marker, args, act);
        outcomes.push(result.outcome);
        return result;
      };

      const mayBeDirty = chance.happens(0.4);
      if (!mayBeDirty) person.git("stash", "--include-untracked");
      const flags = ["--agent-command", join(side, "agent"), "--check", `${pause}; ${check}`, "--max-attempts", "1"];
      const { outcome } = await round(
        "run",
        `Task ${task}`,
        ...flags,
        "--sandbox",
        sandbox,
        ...(mayBeDirty ? ["--no-switch"] : []),
      );
      // The person's own commits on the task's branch would rightly become part of it.
      if (!person.git("switch", "main")) expect(person.git("stash", "-u") && person.git("switch", "main")).toBe(true);
      if (outcome !== "passed" && outcomes.length < ROUNDS) await round("resume", "--task", `local-task-${task}`);
      if (!person.git("switch", "main")) expect(person.git("stash", "-u") && person.git("switch", "main")).toBe(true);

      const ledger = JSON.parse(project.git("show", `refs/untilgreen/tasks/local-task-${task}:ledger.json`));
      expect(project.git("log", "-p", "-U0", "--format=", `${ledger.task.start}..${ledger.head}`)).not.toMatch(
        /^[+-]person/m,
      );
      const fresh = join(side, `clone-${task}`);
      project.git("clone", "-q", "--branch", ledger.task.branch, ".", fresh);
      for (const { start, baseline, attempts } of ledger.rounds) {
        const verdicts = [[start, baseline.checks], ...attempts.map(({ work, checks }) => [work.commit, checks])];
        for (const [commit, [{ verdict }]] of verdicts) {
          execFileSync("git", ["checkout", "-q", commit], { cwd: fresh, env: project.env });
          const passes = spawnSync("sh", ["-c", check], { cwd: fresh }).status === 0;
          expect(verdict, `task ${task}, commit ${commit}`).toBe(passes ? "passed" : "failed");
        }
      }
    }

    const stashes = project.git("stash", "list", "--format=%H").split("\n").filter(Boolean);
    const inGit = project.git("log", "-p", "-m", "-U0", "--format=", "main", "one", "two", ...stashes);
    const onDisk = execFileSync("grep", ["-rh", "--exclude-dir=.git", "person-", "."], { cwd: project.dir }).toString();
    expect(person.written.filter((line) => !inGit.includes(line) && !onDisk.includes(line))).toEqual([]);
    expect(person.done.size).toBe(7);
    expect(new Set(outcomes)).toEqual(new Set(["passed", "max_attempts"]));
  },
  600_000,
);
