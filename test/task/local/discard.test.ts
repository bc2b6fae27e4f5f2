import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { personsCommits } from "../../../src/task/local/discard/persons-commits.ts";
import { attempt, ledgerOf, RED, round } from "../../support/ledger-of.ts";
import { loopedProject } from "../../support/looped-project.ts";
import { WRONG } from "../../support/scripted-agent.ts";

const ledger = ledgerOf(round(RED, [attempt("agents", RED), attempt("untouched", RED, { work: { changedFiles: 0 } })]));

test.each([
  ["an agent's", "agents", "Fix it", ledger, false],
  ["an amended", "amended", "Fix it", ledger, true],
  ["the head of an attempt that changed nothing", "untouched", "Mine", ledger, true],
  ["the runner's", "tick", "Tick the plan's items", ledger, false],
  ["the runner's amended", "amended", "Tick the plan's items", ledger, true],
  ["without a ledger, any", "agents", "Fix it", undefined, true],
])("is %s commit a person's?", (_, id, subject, known, isPersons) => {
  expect(personsCommits([{ id, subject }], known, { ownCommits: ["tick"] })).toHaveLength(isPersons ? 1 : 0);
});

test("discard leaves nothing of a task, and its command brings an old one back even after git gc", async () => {
  const { project, run } = loopedProject({ "*": WRONG }, { limits: { attempts: 1 }, sandbox: "off" });
  const shell = (command: string) => execSync(command, { cwd: project.dir, env: project.env, stdio: "pipe" });
  await run();
  project.write({ "notes.txt": "mine", ".git/untilgreen/day.json": "{}" });
  project.git("update-ref", "refs/untilgreen/kept/local-make-it-forty-two/stash-1", "HEAD");
  const [refs, tip] = [project.git("for-each-ref"), project.git("rev-parse", "HEAD")];
  shell("find .git/objects -type f -exec touch -t 200001010000 {} +");

  const { undo, ...result } = await project.json("discard");
  expect(result).toMatchObject({
    exitCode: 0,
    id: "local-make-it-forty-two",
    branch: "loop/make-it-forty-two",
    commit: tip,
  });
  expect(project.git("status", "--short", "--branch")).toBe("## main\n?? notes.txt");
  expect(project.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
  expect(readdirSync(join(project.env.HOME, ".cache/untilgreen/workspaces"))).toEqual([]);
  expect(readdirSync(join(project.dir, ".git/untilgreen/tasks")).filter((name) => name.startsWith("local-"))).toEqual(
    [],
  );
  expect(project.read(".git/untilgreen/day.json")).toBe("{}");

  shell(`git reflog expire --expire=now --all && git gc && ${undo} && git fsck`);
  expect(project.git("for-each-ref")).toBe(refs);
  expect(await project.json("status")).toMatchObject({ outcome: "max_attempts", attempts: 1 });
});
