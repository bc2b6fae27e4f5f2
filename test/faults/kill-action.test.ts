import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { barePath, writeFiles } from "../support/scratch.ts";
import {
  arming,
  attemptsOf,
  COST,
  greenCommits,
  killPoints,
  nth,
  type Point,
  sandboxAt,
  totalsOf,
  trappedTask,
} from "./kill-points.ts";

const ATTEMPT_USD = 0.5;
let totals: Record<string, number> | undefined;

async function runUntil(point?: Point) {
  const task = trappedTask();
  const capped = !!point && point.seed % 3 === 0;
  const loop = `checks: { test: ./test.sh }\nlimits: { attempts: 5${capped ? `, attempt_usd: ${ATTEMPT_USD}` : ""} }`;
  const files = { ...task.files, ".github/loops/fix.yml": loop };
  const inputs = { sandbox: point ? sandboxAt(point) : "off" };
  const hosted = await hostedProject({ "*": task.agent }, { files, inputs });
  if (point && totals) writeFiles(task.folder, { armed: arming(point, totals) });
  const event = await hosted.alice.label(hosted.issue, "loop");
  const job = hosted.start(event, { env: { PATH: barePath(task.bin), TMPDIR: task.folder } });
  let requests = 0;
  const stopCounting = hosted.gh.intercept(() => {
    requests++;
    if (point?.kind !== "request" || requests !== nth(point, totals?.request ?? 0)) return undefined;
    job.kill("SIGKILL");
    return { reset: true, after: point.after };
  });
  const first = await task.killOnRequest(job.done, (signal) => job.kill(signal));
  stopCounting();
  totals ??= { ...totalsOf(task), request: requests };
  writeFiles(task.folder, { armed: "none\n" });
  return { ...hosted, task, event, first, capped };
}

async function killedAt(point: Point) {
  if (!totals) await runUntil();
  const killed = await runUntil(point);
  // A delay can outlast the task, and then the kill comes earlier.
  return killed.first.exitCode === 0 && point.share > 0.1 ? killedAt({ ...point, share: point.share - 0.1 }) : killed;
}

test.each(killPoints(["request", "agent", "delay", "git", "request", "check", "delay", "request"]))(
  "the action loses no pushed attempt to SIGKILL at point $seed ($kind)",
  async (point) => {
    const { gh, task, agent, event, first, capped, run, ledger, gate, statusComments } = await killedAt(point);
    expect(first.exitCode, first.log).toBe(137);
    const pushed = gh.git("for-each-ref", "refs/untilgreen/tasks") ? attemptsOf(ledger()).filter((it) => it.work) : [];
    // Only the agent that ran last may have had no push.
    expect(pushed.map(({ id }) => id)).toEqual(expect.arrayContaining(agent.runs().slice(0, -1)));

    const second = await run(event);
    expect(second.exitCode, second.log).toBe(0);
    const final = ledger();
    const attempts = attemptsOf(final);
    const { branch } = final.task;
    expect(final.rounds.at(-1).result.outcome, second.log).toBe("passed");
    for (const { id } of pushed) {
      expect(gh.git("show", `${branch}:work-${id}`)).toBe(id);
      expect(attempts.find((it) => it.id === id).costUsd).toBe(COST);
    }
    expect(attempts.map(({ id }) => id)).toEqual(expect.arrayContaining(agent.runs()));
    expect(new Set(agent.runs()).size).toBe(agent.runs().length);
    for (const { id, costUsd, work } of attempts) {
      const lost = work.ending === "cut-off";
      expect(costUsd, id).toBe(lost ? (capped ? ATTEMPT_USD : null) : COST);
      if (!lost) expect(task.finished()).toContain(id);
    }
    if (attempts.some(({ costUsd }) => costUsd === null)) expect(statusComments()[0].body).toContain("at least $");
    const gated = gh.state.statuses.filter(({ state }) => state === "success").map(({ sha }) => sha);
    for (const commit of new Set([...greenCommits(final), ...gated]))
      expect(gh.git("show", `${commit}:answer.txt`)).toBe("42");
    expect([final.lease, gh.git("rev-parse", branch)]).toEqual([undefined, final.head]);
    expect([gh.pulls.length, statusComments().length, gate()?.state]).toEqual([1, 1, "success"]);
  },
);
