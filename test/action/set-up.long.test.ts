import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { APP_BOT, APP_CLIENT_ID, WRITE_PERMISSIONS } from "../stand-in/state.ts";
import { appKeys } from "../stand-in/tokens.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { until } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX, WRONG } from "../support/scripted-agent.ts";

const AS_APP = { "client-id": APP_CLIENT_ID, "private-key": appKeys().privateKey };
const NIGHT = { name: "schedule", payload: { schedule: "0 3 * * *" } };

describe("a scheduled task", () => {
  test("costs nothing while green, reuses its open pull request, and starts anew after a merge", async () => {
    const { gh, agent, alice, run } = await hostedProject(
      { "*": FIX },
      { files: { "answer.txt": "42\n" }, inputs: { "task-key": "nightly" } },
    );
    const green = await run(NIGHT);
    expect([green.exitCode, agent.runs(), gh.pulls, gh.git("branch")], green.log).toEqual([0, [], [], "* main"]);

    await alice.push("main", { "answer.txt": "40\n" });
    const red = await run(NIGHT);
    expect(red.outputs, red.log).toMatchObject({ outcome: "passed", branch: "loop/nightly", "pull-request": "2" });
    const again = await run(NIGHT);
    expect(again.outputs, again.log).toMatchObject({ outcome: "passed", "pull-request": "2" });
    expect([agent.runs().length, gh.pulls.length, gh.pulls[0].draft]).toEqual([1, 1, false]);

    await alice.merge(2);
    const broken = await alice.push("main", { "answer.txt": "39\n" });
    const anew = await run(NIGHT);
    expect(anew.outputs, anew.log).toMatchObject({ outcome: "passed", "pull-request": "3" });
    expect(gh.git("rev-parse", `${anew.outputs.branch}^`)).toBe(broken);
  });

  test("uses up none of its rounds on green nights", async () => {
    const { alice, run } = await hostedProject(
      { "*": FIX },
      { files: { "answer.txt": "42\n", ".github/loops/fix.yml": "limits: { rounds: 1 }" } },
    );
    await run(NIGHT);
    await alice.push("main", { "answer.txt": "40\n" });
    const { outputs, log } = await run(NIGHT);
    expect(outputs, log).toMatchObject({ outcome: "passed", branch: "loop/fix" });
  });
});

describe("the inputs", () => {
  test("publishes as the app on GHES, although its token expires during an attempt", async () => {
    const { gh, agent, label, statusComments } = await hostedProject(
      { "*": `env > "$HERE/env"; until [ -e "$HERE/go" ]; do sleep 0.05; done; ${FIX}` },
      { inputs: AS_APP, standIn: { ghes: true } },
    );
    const job = label({ permissions: { contents: "read" } });
    await until(() => agent.runs().length > 0);
    gh.advanceClock(61 * 60_000);
    writeFileSync(join(agent.folder, "go"), "");
    const { outputs, log } = await job;
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.pulls).toMatchObject([{ author: APP_BOT, draft: false }]);
    expect(gh.requests.filter(({ path }) => path.endsWith("/access_tokens"))).toHaveLength(2);
    expect(gh.requests.filter(({ token }) => token === "actions")).toEqual([]);
    expect(agent.read("env")).not.toMatch(/PRIVATE KEY|ghs_/);
    expect(statusComments()[0].body).toContain(gh.url);
    expect(statusComments()[0].body).not.toContain("https://github.com/acme");
  });

  test("names the fix for a key that is none, and for an app that is not installed", async () => {
    const { gh, label } = await hostedProject({ "*": FIX }, { inputs: AS_APP });
    const refused = { exitCode: 2, log: expect.stringContaining("check client-id and private-key") };
    expect(await label({ inputs: { "private-key": "not a key" } })).toMatchObject(refused);
    gh.settings.appInstalled = false;
    expect(await label()).toMatchObject(refused);
  });

  test("signs every commit, with the tree that was checked, on a branch with the given prefix", async () => {
    const { gh, label, ledger, gate } = await hostedProject(
      { "1.1": WRONG, "1.2": `${FIX}; ln -s answer.txt link; chmod +x answer.txt` },
      { inputs: { "sign-commits": "true", "branch-prefix": "bot/a@b#" } },
    );
    gh.settings.rulesets.push({ rule: "required_signatures", branches: "*" });
    const { outputs, log } = await label();
    expect(outputs, log).toMatchObject({ outcome: "passed", branch: "bot/a@b#1-the-answer-is-off-by-one" });
    const commits = gh.git("rev-list", `main..${outputs.branch}`).split("\n");
    expect(commits.map((commit) => gh.state.verifiedCommits.has(commit))).toEqual([true, true]);
    expect(gh.git("diff", "refs/untilgreen/unsigned/issue-1", outputs.branch)).toBe("");
    expect(gh.git("ls-tree", outputs.branch)).toMatch(/100755.*answer.txt\n120000.*link/);
    expect([ledger().head, gate()?.state]).toEqual([commits[0], "success"]);
  });

  test("says so when GitHub will not sign for the token", async () => {
    const { gh, label } = await hostedProject({ "*": FIX }, { inputs: { "sign-commits": "true" } });
    const { log } = await label({ inputs: { token: gh.personalToken("alice") } });
    expect(log).toMatch(/::warning::.*could not be signed.*personal/);
    expect(gh.pulls).toHaveLength(1);
  });

  test("runs the agent and the checks in working-directory", async () => {
    const files = { "web app/answer.txt": "41\n", "web app/test.sh": ANSWER_PROJECT["test.sh"] };
    const { gh, label } = await hostedProject({ "*": FIX }, { files, inputs: { "working-directory": "web app" } });
    const missing = await label({ inputs: { "working-directory": "nowhere" } });
    expect(missing).toMatchObject({ exitCode: 2, log: expect.stringMatching(/nowhere.*working-directory/) });
    const { outputs, log } = await label();
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("diff", "--name-only", "main", outputs.branch)).toBe("web app/answer.txt");
  });
});

describe("a fault in the set-up", () => {
  test("is answered on the issue before any agent runs: an unknown loop, a bad prefix", async () => {
    const { gh, agent, alice, issue, run } = await hostedProject({ "*": FIX });
    expect((await run(await alice.label(issue, "loop:fxi"))).exitCode).toBe(2);
    expect(gh.comments(issue).at(-1)?.body).toMatch(/fxi.*fix/s);
    await alice.unlabel(issue, "loop:fxi");
    await run(await alice.comment(issue, "/loop"), { inputs: { "branch-prefix": "a..b/" } });
    expect(gh.comments(issue).at(-1)?.body).toContain("branch-prefix");
    expect(agent.runs()).toEqual([]);
  });

  test.each(["contents", "pull-requests", "checks", "statuses", "actions"])(
    "is answered on the issue before any agent runs: no %s: write",
    async (name) => {
      const { gh, agent, issue, label } = await hostedProject({ "*": FIX });
      const { exitCode, log } = await label({
        permissions: { ...WRITE_PERMISSIONS, [name.replace("-", "_")]: "read" },
      });
      expect(exitCode, log).not.toBe(0);
      expect(gh.comments(issue).map(({ body }) => body)).toEqual([expect.stringContaining(`${name}: write`)]);
      expect([agent.runs(), gh.pulls, gh.checkRuns]).toEqual([[], [], []]);
    },
  );

  test("is told in the log when the token may not comment", async () => {
    const { agent, label } = await hostedProject({ "*": FIX });
    const job = await label({ permissions: { ...WRITE_PERMISSIONS, issues: "read" } });
    expect(job).toMatchObject({ exitCode: 2, log: expect.stringMatching(/::error::.*issues: write/) });
    expect(agent.runs()).toEqual([]);
  });

  test("keeps the branch when Actions may not open pull requests, and opens one once it may", async () => {
    const { gh, agent, alice, issue, label, run, statusComments } = await hostedProject({ "*": FIX });
    gh.settings.actionsMayCreatePulls = false;
    const { outputs, log } = await label();
    expect([outputs.outcome, gh.git("show", `${outputs.branch}:answer.txt`)], log).toEqual(["publish_error", "42"]);
    expect(statusComments()[0].body).toContain("Allow GitHub Actions to create and approve pull requests");
    expect(statusComments()[0].body).toContain(`/compare/main...${outputs.branch}`);

    gh.settings.actionsMayCreatePulls = true;
    await run(await alice.comment(issue, "/loop status"));
    expect([gh.pulls.length, agent.runs()]).toEqual([1, ["1.1"]]);
  });
});
