import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PULL, writes } from "../action/colleague/story.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { scratchFolder, until } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { splitProject } from "../support/split-workflow.ts";

const WORK = "refs/untilgreen/work/issue-1";
const WAIT = 'until [ -e "$HERE/go" ]; do sleep 0.05; done';
const CI = ".github/workflows/ci.yml";
const files = { [CI]: "on: push\n" };
const CHANGED_CI = { [CI]: "on: pull_request\n" };

/** Labels the issue, and commits to main while the first attempt waits. */
async function labelAndPush({ agent, alice, label }: Awaited<ReturnType<typeof hostedProject>>, onMain: object) {
  const job = label();
  await until(() => agent.runs().includes("1.1"));
  await alice.push("main", { ...CHANGED_CI, ...onMain });
  writeFileSync(join(agent.folder, "go"), "");
  return job;
}

describe("when a workflow changes on main during the first attempt", () => {
  test("the round goes on, and its work is merged, verified and pushed with no further attempt", async () => {
    const project = await hostedProject({ "1.1": `${WAIT}; ${WRONG}`, "1.2": FIX }, { files });
    const { gh, agent, gate, ledger } = project;
    const { outputs, log } = await labelAndPush(project, {});
    expect(outputs.outcome, log).toBe("passed");
    expect(log).not.toContain("::warning");
    expect(agent.runs()).toEqual(["1.1", "1.2"]);
    expect(ledger().rounds.map(({ kind }) => kind)).toEqual(["work", "verify"]);
    expect(gh.git("diff", "--name-only", "main", gh.pulls[0].head)).toBe("answer.txt");
    expect([gate()?.state, gh.pulls[0].draft]).toEqual(["success", false]);
    expect(gh.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure", "success"]);
  });

  test("split jobs push the merge with its gate pending, and the next run verifies it", async () => {
    const { agent, alice, label, next, gate } = await splitProject({ "*": FIX }, { files });
    const first = await label({ work: () => alice.push("main", CHANGED_CI) });
    expect([first.publish?.exitCode, gate()?.state], first.log).toEqual([0, "pending"]);
    const { outcome, log } = await next();
    expect([outcome, gate()?.state, agent.runs()], log).toEqual(["passed", "success", ["1.1"]]);
  });

  test("every commit is still signed", async () => {
    const project = await hostedProject(
      { "1.1": `${WAIT}; ${WRONG}`, "1.2": FIX },
      { files, inputs: { "sign-commits": "true" } },
    );
    project.gh.settings.rulesets.push({ rule: "required_signatures", branches: "loop/*" });
    const { outputs, log } = await labelAndPush(project, {});
    expect([outputs.outcome, project.gate()?.state], log).toEqual(["passed", "success"]);
  });

  test("a question stays a question", async () => {
    const project = await hostedProject(
      { "1.1": `${WAIT}; ${FIX}\n${writes("blocked.md", "Which base?")}` },
      { files },
    );
    const { outputs, log } = await labelAndPush(project, {});
    expect([outputs.outcome, project.gate()?.state], log).toEqual(["needs_input", "pending"]);
    expect(project.gh.dispatches).toEqual([]);
  });

  test("and main conflicts too, the work waits in a bundle that a person and the next runner can open", async () => {
    const steps = { "1.1": `${WAIT}; ${FIX}; echo ours > NOTES.md`, "2.1": "echo both > NOTES.md" };
    const project = await hostedProject(steps, { files });
    const { gh, run } = project;
    const first = await labelAndPush(project, { "NOTES.md": "theirs\n" });
    expect([first.outputs.outcome, gh.pulls], first.log).toEqual(["in_progress", []]);

    const cwd = scratchFolder();
    const commands = gh.git("show", `${WORK}:README`).match(/(?<=^ {4}).+/gm) ?? [];
    execFileSync("sh", ["-ec", [`git clone ${gh.bareDir} .`, ...commands, "grep -x ours NOTES.md"].join("\n")], {
      cwd,
      stdio: "pipe",
    });

    const { outputs, log } = await run(gh.dispatches[0].event);
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("show", `${gh.pulls[0].head}:answer.txt`, `${gh.pulls[0].head}:NOTES.md`)).toBe("42\nboth");
  });
});

test("a workflow that a person and main have both changed is not merged, since GitHub would refuse that", async () => {
  const text = (first: string, last: string) => ({ [CI]: `${first}\n${"# a line\n".repeat(5)}${last}\n` });
  const { gh, alice, label, run } = await hostedProject({ "1.1": FIX, "*": "touch more" }, { files: text("a", "z") });
  await label();
  await alice.push(gh.pulls[0].head, text("mine", "z"));
  await alice.push("main", text("a", "theirs"));
  const { outputs, log } = await run(await alice.comment(PULL, "/loop Add more"));
  expect(outputs.outcome, log).toBe("passed");
  expect((await run(await alice.comment(PULL, "/loop update"))).outputs.outcome).toBe("needs_input");
  expect(gh.comments(PULL).at(-1)?.body).toMatch(/ci\.yml.*by hand/);
});

test("GitHub's passing timeout on a push is retried", async () => {
  const { gh, label } = await hostedProject({ "*": FIX });
  gh.settings.pushTimeouts = 2;
  const { outputs, log } = await label();
  expect([outputs.outcome, gh.settings.pushTimeouts], log).toEqual(["passed", 0]);
});

describe("push protection", () => {
  const [START, END] = ["tok_1a2B3c4D5e", "6F7g8H9i0J"];
  const SECRET = START + END;
  // The secret is put together at run time, so that no file of the project holds it.
  const PRINT = `echo "token: ${START}""${END}"`;
  const everything = (gh: Awaited<ReturnType<typeof hostedProject>>["gh"]) =>
    gh.git("log", "--all", "-p", "--text") + gh.comments(PULL).map(({ body }) => body);

  test.each([hostedProject, splitProject])("on a log loses only the secret (set-up %#)", async (setUp) => {
    const check = `#!/bin/sh\necho before; ${PRINT}; [ "$(cat answer.txt)" = 42 ]\n`;
    const { gh, label, gate } = await setUp(
      { "1.1": `${PRINT}; ${WRONG}`, "1.2": FIX },
      { files: { "test.sh": check } },
    );
    gh.settings.blockedSecrets.push(SECRET);
    const { log } = await label();
    expect(gate()?.state, log).toBe("success");
    expect(gh.git("show", "refs/untilgreen/tasks/issue-1:attempts/1.1/test.log")).toBe("before\ntoken: ***");
    expect(everything(gh)).not.toContain(SECRET);
  });

  test("on the ledger alone loses neither the attempt nor the rest of its text", async () => {
    const said = "It works with postgres://app:hunter2pass@db/shop and test_upgrade_v2_accounts_table.";
    const { gh, label } = await hostedProject({ "1.1": `${FIX}\n${writes("summary.md", said)}` });
    gh.settings.blockedSecrets.push("hunter2pass");
    const { outputs, log } = await label();
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("show", "refs/untilgreen/tasks/issue-1:ledger.json")).toContain(
      said.replace("app:hunter2pass@", "***"),
    );
  });

  test("on the work of split jobs does not turn a question into a pass", async () => {
    const { gh, label, gate } = await splitProject({
      "1.1": `${FIX}; ${PRINT} > key.txt\n${writes("blocked.md", "Which?")}`,
    });
    gh.settings.blockedSecrets.push(SECRET);
    const { outcome, log } = await label();
    expect([outcome, gate()?.state, gh.dispatches], log).toEqual(["needs_input", "pending", []]);
  });

  test("on the work masks the secret, checks what is left, and tells the agent and the reviewer", async () => {
    const steps = { "1.1": `${WRONG}; (echo kept; ${PRINT}) > settings.txt`, "1.2": FIX };
    const { gh, agent, label } = await hostedProject(steps);
    gh.settings.blockedSecrets.push(SECRET);
    const { outputs, log } = await label();
    expect(outputs.outcome, log).toBe("passed");
    expect(gh.git("show", `${gh.pulls[0].head}:settings.txt`)).toBe("kept\ntoken: ***");
    expect(agent.prompt("1.2")).toContain("settings.txt (GitHub's push protection found a secret in it)");
    expect(gh.pulls[0].body).toContain("settings.txt");
    expect(everything(gh)).not.toContain(SECRET);
  });

  test("on the work of split jobs takes no pass from the tree that had the secret", async () => {
    const { gh, label, next, gate } = await splitProject({ "1.1": `${WRONG}; ${PRINT} > key.txt`, "1.2": FIX });
    gh.settings.blockedSecrets.push(SECRET);
    const { log } = await label();
    expect(gate()?.state, log).toBe("pending");
    expect([(await next()).outcome, gate()?.state]).toEqual(["passed", "success"]);
    expect(everything(gh)).not.toContain(SECRET);
  });
});
