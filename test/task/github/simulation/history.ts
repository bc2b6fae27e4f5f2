import { vi } from "vitest";
import { TASKS } from "../../../../src/git/own-refs.ts";
import { parseLedger } from "../../../../src/ledger/parse.ts";
import { LeaseLost } from "../../../../src/ledger/store.ts";
import type { Job } from "../../../../src/task/github/job.ts";
import { wakeUp } from "../../../../src/task/github/wake-up.ts";
import { Secrets } from "../../../../src/text/secrets.ts";
import { Chance } from "../../../support/chance.ts";
import { ActionsModel, type Mishap, type Run } from "./actions-model.ts";
import { brokenPromises } from "./broken-promises.ts";
import { Clock } from "./clock.ts";
import { GitModel } from "./git-model.ts";
import { GitHubModel, ISSUE } from "./github-model.ts";
import { People } from "./people.ts";
import { scriptedRunner } from "./scripted-runner.ts";

export interface History {
  faults: string[];
  seen: Mishap[];
  story: string[];
}

/** One task, from its first request through all that can go wrong to one last wake-up, which nothing disturbs. */
export async function playHistory(seed: number): Promise<History> {
  vi.useFakeTimers({ toFake: ["Date"] });
  try {
    return await play(new Chance(seed), new Clock());
  } finally {
    vi.useRealTimers();
  }
}

async function play(chance: Chance, clock: Clock): Promise<History> {
  const faults: string[] = [];
  const git = new GitModel();
  const actions = new ActionsModel(clock, chance, runJob);
  const github = new GitHubModel(git, actions);
  const people = new People(clock, chance, github, actions);
  const agents = new Set<Run>();

  async function runJob(run: Run): Promise<void> {
    const job: Job = {
      github: github.clientFor(run),
      repo: git.repository(),
      remote: git.remoteFor(run),
      lfs: { upload: async () => undefined, download: async () => {} },
      runId: String(run.id),
      workflow: "untilgreen",
      webUrl: "https://github.example/acme/sums",
      tempDir: "/unused",
      directory: "",
      settings: { agentCommand: "true", checks: ["true"], sandbox: "off" },
      bots: [],
      branchPrefix: "loop/",
      signCommits: false,
      env: {},
      secrets: new Secrets({}, []),
      signal: run.controller.signal,
      observe: () => {},
      warn: (text) => faults.push(`run ${run.id} warned: ${text}`),
    };
    const agent = async () => {
      if ([...agents].some(({ over }) => !over)) faults.push("two agents worked at once");
      agents.add(run);
      await run.pause(chance.between(1000, 20_000));
      agents.delete(run);
    };
    try {
      const { outcome, reason } = await wakeUp(job, { number: run.number }, scriptedRunner(chance, agent));
      if (outcome === "check_error" || outcome === "publish_error") faults.push(`run ${run.id} failed: ${reason}`);
    } catch (error) {
      if (error instanceof LeaseLost) clock.note(`run ${run.id} lost the race for the ledger`);
      else faults.push(`run ${run.id} threw ${error instanceof Error ? error.stack : error}`);
    }
  }

  try {
    people.plan();
    await clock.runUntilQuiet();
    clock.note("the last wake-up");
    actions.unreliable = false;
    actions.wake(chance.oneOf(github.subjects).number);
    await clock.runUntilQuiet();
    if (actions.runs.some(({ over }) => !over)) faults.push("a run waits for something that is not modelled");
    const ref = `${TASKS}issue-${ISSUE}`;
    const ledger = parseLedger(git.file(git.refs.get(ref) ?? "", "ledger.json"), ref);
    faults.push(...brokenPromises(people.asked, github, ledger));
  } catch (error) {
    faults.push(String(error));
  }
  faults.push(...github.unknown.map((what) => `not modelled: ${what}`));
  return { faults, seen: actions.seen, story: clock.story };
}
