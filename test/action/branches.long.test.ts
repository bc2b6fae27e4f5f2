import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { StandIn } from "../stand-in/index.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { until } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

const BRANCH = "loop/1-the-answer-is-off-by-one";
const WAIT = 'until [ -e "$HERE/go" ]; do sleep 0.05; done';
const ONE_ATTEMPT = { inputs: { "max-attempts": "1" } };

type Project = Awaited<ReturnType<typeof hostedProject>>;

/** Does something while the agent waits in that attempt. */
async function during<T>({ agent }: Project, attempt: string, act: () => Promise<T>): Promise<T> {
  await until(() => agent.runs().includes(attempt));
  const result = await act();
  writeFileSync(join(agent.folder, "go"), "");
  return result;
}

/** Adds a line of commits to `branch`, each of which changes a test. */
function addCommits(gh: StandIn, branch: string, count: number, from = branch): void {
  const commits = Array.from(
    { length: count },
    (_, at) => `commit refs/heads/${branch}
committer Bob <bob@example.com> ${Math.floor(Date.now() / 1000)} +0000
data <<END\nChange ${at}\nEND
${at === 0 ? `from ${gh.git("rev-parse", from)}\n` : ""}M 644 inline test/old.test.js
data <<END\nexpect(${at})\nEND\n`,
  );
  gh.state.repository.git(["fast-import", "--quiet"], { input: commits.join("\n") });
}

/** What the button "Update branch" does. */
function merge(gh: StandIn, from: string, into: string): string {
  const tree = gh.git("merge-tree", "--write-tree", into, from);
  const commit = gh.git("commit-tree", tree, "-p", into, "-p", from, "-m", `Merge ${from}`);
  gh.git("update-ref", `refs/heads/${into}`, commit);
  return commit;
}

const holds = (gh: StandIn, branch: string, commit: string) => gh.state.repository.isAncestor(commit, branch);

describe("the task's branch", () => {
  test.each([1, 0])("goes on when the base is 30 commits ahead, in a clone of depth %i", async (depth) => {
    const { gh, alice, label, start, ledger } = await hostedProject({ "1.1": FIX, "2.1": "echo why > NOTES.md" });
    addCommits(gh, "main", 150);
    await label({ depth });
    addCommits(gh, "main", 30);
    const job = start(await alice.comment(2, "/loop Explain it"), { depth });
    const { outputs, log } = await job.done;
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("diff", "--name-only", "main", BRANCH)).toBe("NOTES.md\nanswer.txt");
    expect(ledger().task.mergeBase).toBe(gh.git("rev-parse", "main"));
    const shallow = execFileSync("git", ["rev-parse", "--is-shallow-repository"], { cwd: job.workspace });
    expect(String(shallow).trim()).toBe(String(depth > 0));
  });

  test("starts from trunk beside a stale main, and finds a name beside a branch called loop", async () => {
    const { gh, alice, label } = await hostedProject({ "*": FIX }, { standIn: { defaultBranch: "trunk" } });
    gh.git("branch", "loop", "trunk");
    const stale = await alice.push("main", { ".github/loops/fix.yml": "not: valid" });
    const tip = await alice.push("trunk", { "new.txt": "new\n" });
    const { outputs, log } = await label();
    expect(outputs, log).toMatchObject({ outcome: "passed", branch: "loop-1-the-answer-is-off-by-one" });
    expect(gh.pulls).toMatchObject([{ base: "trunk", head: outputs.branch }]);
    expect([gh.git("rev-parse", `${outputs.branch}^`), gh.git("rev-parse", "main")]).toEqual([tip, stale]);
  });

  test("keeps a person's commits, pushed between rounds and in the middle of one", async () => {
    const project = await hostedProject({ "1.1": FIX, "2.1": `${WAIT}; cat between.txt > NOTES.md` });
    const { gh, alice, label, run, gate } = project;
    await label();
    const between = await alice.push(BRANCH, { "between.txt": "seen\n" });
    const job = run(await alice.comment(2, "/loop Explain it"));
    const middle = await during(project, "2.1", () => alice.push(BRANCH, { "middle.txt": "x\n" }));
    const { outputs, log } = await job;
    expect(outputs.outcome, log).toBe("passed");
    expect([holds(gh, BRANCH, between), holds(gh, BRANCH, middle)]).toEqual([true, true]);
    expect([gh.git("show", `${BRANCH}:NOTES.md`), gate()?.state, gh.dispatches]).toEqual(["seen", "success", []]);
  });

  test("asks when a person's push conflicts with the round's work, and loses neither", async () => {
    const project = await hostedProject({ "1.1": FIX, "2.1": `${WAIT}; echo agent > NOTES.md` });
    const { gh, alice, label, run, gate } = project;
    await label();
    const job = run(await alice.comment(2, "/loop Explain it"));
    const theirs = await during(project, "2.1", () => alice.push(BRANCH, { "NOTES.md": "alice\n" }));
    const { outputs, log } = await job;
    expect(outputs.outcome, log).toBe("needs_input");
    expect(gh.git("rev-parse", BRANCH)).toBe(theirs);
    const kept = gh.git("for-each-ref", "--format=%(refname)", "refs/untilgreen/kept");
    expect(gh.git("show", `${kept}:NOTES.md`)).toBe("agent");
    expect(gh.comments(2).at(-1)?.body).toMatch(/conflict.*NOTES/);
    expect(gate()?.state).not.toBe("success");
  });

  test("adopts a rewritten branch, and brings back nothing that was dropped", async () => {
    const { gh, alice, label, run } = await hostedProject({
      "1.1": `${FIX}; echo x > junk.txt`,
      "2.1": "echo why > NOTES.md",
    });
    await label();
    const rewritten = await alice.push(BRANCH, { "answer.txt": "42\n" }, { from: "main", force: true });
    const { outputs, log } = await run(await alice.comment(2, "/loop Explain it"));
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("rev-parse", `${BRANCH}^`)).toBe(rewritten);
    expect(gh.git("diff", "--name-only", "main", BRANCH)).toBe("NOTES.md\nanswer.txt");
  });

  test("does not call a round done whose work gave way to a rewrite", async () => {
    const project = await hostedProject({ "1.1": FIX, "2.1": `${WAIT}; echo why > NOTES.md` });
    const { gh, alice, label, run } = project;
    await label();
    const job = run(await alice.comment(2, "/loop Explain it"));
    const rewritten = await during(project, "2.1", () =>
      alice.push(BRANCH, { "answer.txt": "42\n" }, { from: "main", force: true }),
    );
    const { outputs, log } = await job;
    expect([outputs.outcome, gh.git("rev-parse", BRANCH)], log).toEqual(["needs_input", rewritten]);
    const kept = gh.git("for-each-ref", "--format=%(refname)", "refs/untilgreen/kept");
    expect(gh.git("show", `${kept}:NOTES.md`)).toBe("why");
    expect(gh.comments(2).at(-1)?.body).toContain("does not hold its work");
  });

  test("lays none of 300 merged commits at the agent's door", async () => {
    const { gh, alice, label, run, ledger, statusComments } = await hostedProject(
      { "1.1": FIX, "2.1": "echo why > NOTES.md" },
      { files: { "test/old.test.js": "expect(true)\n" } },
    );
    await label();
    await alice.push("side", { "side.txt": "x\n" });
    addCommits(gh, "main", 300);
    merge(gh, "main", BRANCH);
    addCommits(gh, "main", 70);
    // In a shallow clone, this old branch is a short way round to a common commit that is not the newest.
    merge(gh, "side", "main");
    const { outputs, log } = await run(await alice.comment(2, "/loop Explain it"));
    expect(outputs.outcome, log).toBe("passed");
    expect(ledger()).toMatchObject({ unapproved: [], conflicts: [], task: { mergeBase: gh.git("rev-parse", "main") } });
    expect(statusComments()[0].body).not.toContain("old.test.js");
  });

  test("keeps the source work of an agent that also edits a workflow", async () => {
    const { gh, label } = await hostedProject({
      "*": `${FIX}; echo "# mine" >> .github/workflows/untilgreen.yml; echo "on: push" > .github/workflows/new.yml`,
    });
    const { outputs, log } = await label();
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("log", "--format=", "--name-only", `main..${BRANCH}`)).toBe("answer.txt");
  });
});

describe("a base that conflicts", () => {
  test("is merged for the agent to resolve, and markers left do not pass", async () => {
    const { gh, agent, alice, label, run, gate } = await hostedProject(
      { "1.1": `${FIX}; echo ours > NOTES.md`, "2.1": "echo x > other.txt", "3.1": "echo both > NOTES.md" },
      ONE_ATTEMPT,
    );
    await label();
    const tip = await alice.push("main", { "NOTES.md": "theirs\n" });
    const left = await run(await alice.comment(2, "/loop"));
    expect(left.outputs.outcome, left.log).toBe("max_attempts");
    expect(agent.prompt("2.1")).toMatch(/Conflicts.*NOTES.md/s);
    expect([gate()?.state, gh.pulls[0].draft]).toEqual(["failure", true]);

    const resolved = await run(await alice.comment(2, "/loop"));
    expect(resolved.outputs.outcome, resolved.log).toBe("passed");
    expect([holds(gh, BRANCH, tip), gh.git("show", `${BRANCH}:NOTES.md`)]).toEqual([true, "both"]);
  });

  test("asks a person when the file is protected", async () => {
    const { gh, agent, alice, label, run } = await hostedProject(
      { "*": FIX },
      { files: { ".github/loops/fix.yml": 'protect: ["schema.sql"]' } },
    );
    await label();
    const theirs = await alice.push(BRANCH, { "schema.sql": "one\n" });
    await alice.push("main", { "schema.sql": "two\n" });
    const { outputs, log } = await run(await alice.comment(2, "/loop Go on"));
    expect(outputs.outcome, log).toBe("needs_input");
    expect(gh.comments(2).at(-1)?.body).toMatch(/schema.*by hand/);
    expect([agent.runs(), gh.git("rev-parse", BRANCH)]).toEqual([["1.1"], theirs]);
  });
});

describe("a person's own pull request", () => {
  test("moves only on a pass and is never made a draft, whatever its branch is called", async () => {
    const head = "fix/#1/a@b/feat(x),y/日本語";
    const { gh, alice, run, gate } = await hostedProject({ "1.1": WRONG, "2.1": FIX }, ONE_ATTEMPT);
    const theirs = await alice.push(head, { "mine.txt": "x\n" });
    const pull = await alice.openPull({ head, title: "Mine" });
    const failed = await run(await alice.comment(pull, "/loop"));
    expect(failed.outputs.outcome, failed.log).toBe("max_attempts");
    expect([gh.git("rev-parse", head), gh.pulls[0].draft]).toEqual([theirs, false]);

    const passed = await run(await alice.comment(pull, "/loop"));
    expect(passed.outputs, passed.log).toMatchObject({ outcome: "passed", branch: head });
    expect([gh.git("show", `${head}:answer.txt`), holds(gh, head, theirs)]).toEqual(["42", true]);
    expect([gh.pulls.length, gh.pulls[0].draft, gate()?.state]).toEqual([1, false, "success"]);
  });

  test("forgets a merge that did not pass, once its author has removed the conflict", async () => {
    const { gh, agent, alice, run, ledger } = await hostedProject({ "1.1": WRONG, "2.1": FIX }, ONE_ATTEMPT);
    await alice.push("mine", { "NOTES.md": "mine\n", "mine.txt": "x\n" });
    const pull = await alice.openPull({ head: "mine", title: "Mine" });
    await alice.push("main", { "NOTES.md": "theirs\n" });
    await run(await alice.comment(pull, "/loop"));
    const theirs = await alice.push("mine", { "NOTES.md": null });
    const { outputs, log } = await run(await alice.comment(pull, "/loop"));
    expect([outputs.outcome, gh.git("rev-parse", "mine^")], log).toEqual(["passed", theirs]);
    expect(agent.prompt("2.1")).not.toContain("Conflicts");
    expect(ledger(`pull-${pull}`).task.mergeBase).toBe(theirs);
  });

  test("is refused if it comes from a fork, and our main never moves", async () => {
    const { gh, agent, alice, run } = await hostedProject({ "*": FIX });
    const mallory = gh.as("mallory");
    await mallory.push("theirs", { "fork.txt": "x\n" });
    const pull = await mallory.openPull({ head: "theirs", title: "From a fork", fork: true });
    gh.pulls[0].head = "main";
    const refs = gh.git("for-each-ref");
    const { exitCode, log } = await run(await alice.comment(pull, "/loop"));
    expect(exitCode, log).toBe(0);
    expect(gh.comments(pull).at(-1)?.body).toContain("fork");
    expect([agent.runs(), gh.git("for-each-ref")]).toEqual([[], refs]);
  });
});
