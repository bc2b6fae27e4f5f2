import { vi } from "vitest";
import { LeaseLost } from "../../../../src/ledger/store.ts";
import type { Job } from "../../../../src/task/github/job.ts";
import { wakeUp } from "../../../../src/task/github/wake-up.ts";
import { Secrets } from "../../../../src/text/secrets.ts";
import { Chance } from "../../../support/chance.ts";
import { ActionsModel, type Run } from "./actions-model.ts";
import { brokenPromises } from "./broken-promises.ts";
import { Chronicle } from "./chronicle.ts";
import { Clock } from "./clock.ts";
import { Colleagues } from "./colleagues.ts";
import { GitModel } from "./git-model.ts";
import { GitHubModel, REVIEW_BOT } from "./github-model.ts";
import { type Happening, happeningsIn } from "./happenings.ts";
import { People } from "./people.ts";
import { storeAsTheRelease } from "./release.ts";
import { scriptedRunner } from "./scripted-runner.ts";
import { WorkLog } from "./work-log.ts";

export interface History {
  faults: string[];
  seen: Set<Happening>;
  story: string[];
}

/** A few days of one issue. Each ends with one wake-up that nothing disturbs, after which every promise must hold. */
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
  const git = new GitModel((text) => clock.note(text));
  const actions = new ActionsModel(clock, chance, runJob);
  const github = new GitHubModel(git, actions);
  const isOwnPull = chance.happens(0.1);
  if (isOwnPull) github.beginAsPull();
  const people = new People(clock, chance, github, git, actions);
  const colleagues = new Colleagues(clock, chance, git);
  const log = new WorkLog();
  const chronicle = new Chronicle(people.deeds, github, git, log);
  const agents = new Set<Run>();

  async function runJob(run: Run): Promise<void> {
    const job: Job = {
      github: github.clientFor(run),
      ...git.cloneFor(run),
      lfs: { upload: async () => undefined, download: async () => {} },
      runId: String(run.id),
      workflow: "untilgreen",
      webUrl: "https://github.example/acme/sums",
      fetch: () => Promise.reject(new Error("nobody attaches an image")),
      tempDir: "/unused",
      directory: "",
      settings: { agentCommand: "true", checks: ["true"], sandbox: "off" },
      bots: [REVIEW_BOT],
      branchPrefix: "loop/",
      signCommits: false,
      env: {},
      secrets: new Secrets({}, []),
      signal: run.controller.signal,
      observe: () => {},
      warn: (text) => faults.push(`run ${run.id} warned: ${text}`),
    };
    const waitForAgent = async () => {
      if ([...agents].some(({ over }) => !over)) faults.push("two agents worked at once");
      agents.add(run);
      await run.pause(chance.between(1000, 20_000));
      agents.delete(run);
    };
    const note = (text: string) => clock.note(`run ${run.id} ${text}`);
    const runner = scriptedRunner({ run, chance, objects: git.objects, log, note, waitForAgent });
    try {
      const { outcome, reason } = await wakeUp(job, { number: run.number }, runner);
      // GitHub may refuse the branch. Whether the task gets over that is judged at the end of the day.
      const wasRefused = /^Could not move the branch/.test(reason);
      if (outcome === "check_error" || (outcome === "publish_error" && !wasRefused))
        faults.push(`run ${run.id} failed: ${reason}`);
    } catch (error) {
      if (error instanceof LeaseLost) clock.note(`run ${run.id} lost the race for the ledger`);
      else faults.push(`run ${run.id} threw ${error instanceof Error ? error.stack : error}`);
    }
  }

  async function finishDay(): Promise<void> {
    await clock.runUntilQuiet();
    const closings = () => chronicle.all("close", "merge", "drop-issue").length;
    // A closing has the working run cancelled, which is a disturbance.
    for (let known = -1; known < closings(); ) {
      known = closings();
      await actions.wakeUndisturbed(chance.oneOf(github.subjects).number);
    }
    faults.push(...brokenPromises(chronicle));
  }

  try {
    const beganUnderRelease = !isOwnPull && chance.happens(0.3);
    people.planFirstDay(beganUnderRelease);
    if (!beganUnderRelease) colleagues.planDay();
    await finishDay();
    if (beganUnderRelease) {
      clock.note("the task is now as the release stored it");
      storeAsTheRelease(github, git);
      chronicle.releasedAt = Date.now();
      people.planWhatTheReleaseIgnored();
      await clock.runUntilQuiet();
    }
    for (let days = chance.oneOf([1, 1, 2]); days > 0 && faults.length === 0; days--) {
      people.planDay();
      colleagues.planDay();
      await finishDay();
    }
  } catch (error) {
    faults.push(String(error instanceof Error ? error.stack : error));
  }
  faults.push(...github.unknown.map((what) => `not modelled: ${what}`));
  return { faults, seen: new Set([...actions.seen, ...happeningsIn(chronicle, colleagues)]), story: clock.story };
}
