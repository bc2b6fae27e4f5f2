import { utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { BRANCH, PAUSE, type PersonsProject, personsProject, SANDBOX_MODES } from "./persons-project.ts";

test.each(SANDBOX_MODES)(
  "resume reuses the copy, with the ignored files as they are now (sandbox: %s)",
  async (sandbox) => {
    const look = "stat -c '%i %z' notes.txt node_modules/dep/index.js > $HERE/files-$id";
    const check = "grep -q right .env && test ! -e data && test -e answer.md";
    const project = personsProject(
      { "1.1": `${look}; ${FIX}`, "2.1": `${look}; echo more >> answer.md` },
      { sandbox, check },
    );
    project.write({ ".env": "KEY=wrong\n", "node_modules/dep/index.js": "0;\n", "data/stale": "" });
    const first = await project.run();
    expect(first.outcome, first.stderr).toBe("max_attempts");

    project.sh("echo KEY=right > .env; rm -r data");
    const second = await project.json("resume");
    expect(second.outcome, second.stderr).toBe("passed");
    expect(project.agent.read("files-2.1")).toBe(project.agent.read("files-1.1"));
    expect(second.stderr).toContain("copying 1 ignored file");
    expect(project.copies(), "a pass removes the copy").toEqual([]);
  },
);

describe("when another task ends", () => {
  async function passAnotherTaskAfter(days: number, project: PersonsProject) {
    const then = new Date(Date.now() - days * 24 * 3600_000);
    for (const copy of project.copies()) utimesSync(copy, then, then);
    const other = await project.json(
      "run",
      "Another task",
      "--no-switch",
      "--agent-command",
      "sed -i s/41/42/ answer.txt",
    );
    expect(other.outcome, other.stderr).toBe("passed");
  }

  test("a copy stays for two idle weeks, and is then removed", async () => {
    const project = personsProject({ "*": WRONG });
    await project.run("--no-switch");
    await passAnotherTaskAfter(13, project);
    expect(project.copies()).toHaveLength(1);
    await passAnotherTaskAfter(15, project);
    expect(project.copies()).toEqual([]);
  });

  test("an idle copy stays while it holds a killed attempt's work", async () => {
    const project = personsProject({ "*": `${FIX}; ${PAUSE}` });
    await project.runAndKill();
    await passAnotherTaskAfter(15, project);
    const result = await project.json("resume", "--task", "local-make-it-forty-two");
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.agent.runs()).toEqual(["1.1"]);
  });
});

describe("resume", () => {
  test("does not trust a build that the person made from other sources", async () => {
    const files = { Makefile: "data/out: answer.txt\n\tmkdir -p data; cp answer.txt data/out\n" };
    const loop = { checks: { test: "make && grep 42 data/out" } };
    const project = personsProject({ "1.1": WRONG, "2.1": "touch other" }, { files, loop });
    await project.run();
    project.sh("echo 42 > answer.txt; make; git checkout -q answer.txt");
    expect((await project.json("resume")).outcome).toBe("max_attempts");
  });

  test("brings back an ignored file that the agent deleted", async () => {
    const project = personsProject({ "1.1": `git clean -qfdx; ${FIX}`, "2.1": ":" }, { check: "test -e .env" });
    project.write({ ".env": "KEY=1\n" });
    expect((await project.run()).outcome).toBe("max_attempts");
    expect((await project.json("resume")).outcome).toBe("passed");
  });

  test("--approve keeps the ignored files that were approved, and says where", async () => {
    const project = personsProject(
      { "1.1": `mkdir data; echo made > data/fixture; ${FIX}` },
      { check: "ls data/fixture" },
    );
    expect((await project.run()).outcome).toBe("needs_approval");
    const { stderr } = await project.json("resume", "--approve");
    expect(project.sh(`cat ${/two weeks in (.*)/.exec(stderr)?.[1]}/data/fixture`)).toBe("made");
  });

  test("commits a new file in a source folder named venv, beside a check's leftover", async () => {
    const project = personsProject(
      { "1.1": WRONG, "2.1": `touch pkg/venv/new.py; ${FIX}` },
      { check: "touch pkg/venv/left.over", files: { "pkg/venv/old.py": "" } },
    );
    await project.run();
    await project.json("resume");
    expect(project.committed()).toEqual(["answer.txt", "pkg/venv/new.py"]);
  });

  test("sees the files of a checkout that is no longer sparse", async () => {
    const files = { "lib/needed": "" };
    const project = personsProject({ "1.1": FIX, "2.1": ":" }, { check: "test -e lib/needed", files });
    project.sh("git sparse-checkout set .github");
    expect((await project.run()).outcome).toBe("max_attempts");
    project.sh("git sparse-checkout disable");
    expect((await project.json("resume")).outcome).toBe("passed");
  });

  test.each([
    ["the sparse checkout is widened", "git sparse-checkout add lib", "."],
    ["the sparse checkout is ended", "git sparse-checkout disable", "."],
    ["it runs in another work tree", `git worktree add -q ../other ${BRANCH}`, "../other"],
    ["the repository is moved", "cd ..; mv project moved; mkdir project", "../moved"],
  ])("commits just a killed attempt's work if %s", async (_, change, folder) => {
    const project = personsProject({ "1.1": `${FIX}; ${PAUSE}` }, { files: { "lib/file": "" } });
    project.sh("git sparse-checkout set .github");
    await project.runAndKill();
    project.sh(change);
    expect((await project.json("resume", "-C", folder)).outcome).toBe("passed");
    expect(project.git("-C", folder, "diff", "--name-only", "main", BRANCH)).toBe("answer.txt");
  });

  test("says so, and deletes nothing, if a cleaner has taken the killed attempt's files", async () => {
    const project = personsProject({ "1.1": `${FIX}; ${PAUSE}` });
    await project.runAndKill();
    project.sh(`rm -rf ${project.copies()[0]}/files`);
    expect((await project.json("resume")).stderr).toContain("killed attempt's files is gone");
    expect(project.committed()).toEqual([]);
  });
});

describe("without a sandbox", () => {
  test("a path in the task's text leads the agent into the copy", async () => {
    const follow = 'echo 42 > "$(grep -o "/.*/answer.txt" $LOOP_DIR/prompt.md | head -1)"';
    const project = personsProject({ "1.1": follow }, { sandbox: "off" });
    expect((await project.json("run", `Fix ${project.dir}/answer.txt`, "--no-switch")).outcome).toBe("passed");
    expect(project.read("answer.txt")).toBe("41\n");
  });

  test("a check that reaches the checkout through ~ runs in place", async () => {
    const project = personsProject({ "1.1": FIX }, { sandbox: "off", check: "ls ~/project" });
    project.env.HOME = project.base;
    expect((await project.run()).stderr).toContain("a command names the checkout's path");
  });
});
