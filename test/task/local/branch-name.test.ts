import { expect, onTestFinished, test } from "vitest";
import { Repository } from "../../../src/git/repository.ts";
import { currentBranchOf, readBranchNames } from "../../../src/task/local/branch-name.ts";
import { attempt, GREEN, ledgerOf, RED, round } from "../../support/ledger-of.ts";
import { localProject } from "../../support/local-project.ts";

test.each<[string, string[], string]>([
  ["left alone", [], "loop/x"],
  ["renamed", ["branch -m loop/x a"], "a"],
  ["renamed twice", ["branch -m loop/x a", "branch -m a b"], "b"],
  ["renamed and back", ["branch -m loop/x a", "branch -m a loop/x"], "loop/x"],
  ["renamed to a tag's name", ["tag a", "branch -m loop/x a"], "a"],
  ["branched from", ["branch a loop/x"], "loop/x"],
  ["copied and deleted", ["branch -c loop/x a", "branch -D loop/x"], "loop/x"],
  ["renamed and copied", ["branch -m loop/x b", "branch -c b a"], "b"],
  ["renamed, and its name reused", ["branch -m loop/x a", "branch loop/x a"], "a"],
  ["renamed, and so is its namesake", ["branch -m loop/x b", "branch loop/x b", "branch -m loop/x a"], "b"],
  ["made again and renamed", ["branch a loop/x", "branch -D loop/x", "branch loop/x a", "branch -m loop/x b"], "b"],
  ["deleted, and its namesake renamed", ["branch -D loop/x", "branch loop/x main", "branch -m loop/x a"], "loop/x"],
])("a task's branch that was %s", async (_, commands, expected) => {
  const { git, dir, env } = localProject({ file: "" });
  const start = git("rev-parse", "HEAD");
  const work = git("commit-tree", "-p", "HEAD", "-m", "Work", "HEAD^{tree}");
  for (const commit of [start, work]) git("update-ref", "-m", "untilgreen", "refs/heads/loop/x", commit);
  for (const command of commands) git(...command.split(" "));
  const ledger = ledgerOf(round(RED, [attempt(work, GREEN)]), { task: { id: "local-x", start } });
  const repo = await Repository.open(dir, env);
  onTestFinished(() => repo.close());
  expect(await currentBranchOf(repo, ledger)).toBe(expected);
  expect((await readBranchNames(repo))(ledger)).toBe(expected);
});
