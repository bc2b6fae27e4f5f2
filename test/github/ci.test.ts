import { expect, onTestFinished, test } from "vitest";
import { readCi } from "../../src/github/ci.ts";
import { connect } from "../../src/github/connect.ts";
import { startStandIn } from "../stand-in/index.ts";

type CiRun = [workflow: string, event: string, conclusion: string];

const FAILED: CiRun = ["CI", "pull_request", "failure"];
const PASSED: CiRun = ["CI", "pull_request", "success"];

test.each<[string, CiRun[], { name: string; run: number }[]]>([
  ["a later pass supersedes a failure", [FAILED, PASSED], []],
  ["only the last of several failures counts", [FAILED, PASSED, FAILED], [{ name: "CI / test", run: 2 }]],
  ["a pass for another event does not", [FAILED, ["CI", "push", "success"]], [{ name: "CI / test", run: 0 }]],
  [
    "a pass in another workflow does not",
    [FAILED, ["Docs", "pull_request", "success"]],
    [{ name: "CI / test", run: 0 }],
  ],
  ["a pass on the next page supersedes it too", [...Array<CiRun>(100).fill(FAILED), PASSED], []],
])("of one job's runs on a commit, %s", async (_, runs, failed) => {
  const gh = await startStandIn({ files: { "a.txt": "a\n" } });
  onTestFinished(() => gh.close());
  const sha = await gh.as("alice").push("fix", { "a.txt": "b\n" });
  const pull = await gh.as("alice").openPull({ title: "Fix", head: "fix" });
  for (const [workflow, event, conclusion] of runs)
    gh.finishCi({ sha, workflow, event, jobs: [{ name: "test", conclusion }] });
  const expected = failed.map(({ name, run }) => ({ name, job: gh.runs[run]?.jobs[0]?.id }));
  const { apiUrl, graphqlUrl } = gh;
  const github = connect({
    apiUrl,
    graphqlUrl,
    repo: { owner: "acme", repo: "demo" },
    token: async () => gh.actionsToken(),
  });

  expect((await readCi(github, pull, "untilgreen"))?.failed).toEqual(expected);
  gh.checkRuns.reverse();
  expect((await readCi(github, pull, "untilgreen"))?.failed).toEqual(expected);
});
