import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { BRANCH, DIVERGE, PAUSE, personsProject, SANDBOX_MODES } from "./persons-project.ts";

describe.each(SANDBOX_MODES)("with sandbox: %s", (sandbox) => {
  test("a person's edits during a run stay in the checkout, and out of the commit", async () => {
    const project = personsProject({ "*": `${PAUSE}; ${FIX}` }, { sandbox });
    const result = await project.runWhile(() => project.write({ "notes.txt": "mine\n", "todo.txt": "mine too\n" }));
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.committed()).toEqual(["answer.txt"]);
    expect(project.read("notes.txt")).toBe("mine\n");
    expect(project.read("todo.txt")).toBe("mine too\n");
  });

  test("a person's own fix during a run gives the agent no pass", async () => {
    const project = personsProject({ "*": `${WRONG}; ${PAUSE}` }, { sandbox });
    const result = await project.runWhile(() => project.sh(FIX));
    expect(result.outcome, result.stderr).toBe("max_attempts");
    expect(project.read("answer.txt")).toBe("42\n");
  });

  test("an agent's git clean -fdx removes only the copy of .env", async () => {
    const project = personsProject({ "*": `git clean -fdx > $HERE/cleaned; ${FIX}` }, { sandbox });
    project.write({ ".env": "KEY=1\n" });
    await project.run();
    expect(project.agent.read("cleaned")).toContain(".env");
    expect(project.read(".env")).toBe("KEY=1\n");
  });

  test("checks see .env and the packages, and cannot change the person's", async () => {
    const check = "grep -q KEY=1 .env && node node_modules/dep/index.js && echo '// used' >> node_modules/dep/index.js";
    const project = personsProject({ "*": `stat -c %h .env > $HERE/links; ${FIX}` }, { sandbox, check });
    project.write({ ".env": "KEY=1\n", "node_modules/dep/index.js": "0;\n" });
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.read("node_modules/dep/index.js")).toBe("0;\n");
    expect(project.agent.read("links")).toBe("1\n");
  });

  test("a development server keeps every row that it writes during a run", async () => {
    const project = personsProject({ "*": `echo agent >> data/rows; ${FIX}` }, { sandbox });
    project.write({ "data/rows": "" });
    const rows = join(project.dir, "data/rows");
    const inode = statSync(rows).ino;
    let written = "";
    const server = setInterval(() => {
      appendFileSync(rows, "row\n");
      written += "row\n";
    }, 5);
    const result = await project.run().finally(() => clearInterval(server));
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.read("data/rows")).toBe(written);
    expect(statSync(rows).ino).toBe(inode);
  });

  test("an agent's stash and side branch are kept, and the next prompt names them", async () => {
    const leaveWork = `git switch -qc side; echo branched > side.txt; git add -A; git commit -qm Side; git switch -q -
      echo stashed > new.txt; git stash -qu; ${WRONG}`;
    const project = personsProject({ "1.1": leaveWork, "1.2": FIX }, { sandbox });
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    const [branch, stash] = project.keptRefs();
    expect(project.git("show", `${branch}:side.txt`)).toBe("branched");
    expect(project.git("show", `${stash}^3:new.txt`)).toBe("stashed");
    expect(project.agent.prompt("1.2")).toContain(branch);
    expect(project.agent.prompt("1.2")).toContain(stash);
    expect(project.git("stash", "list")).toBe("");
    expect(project.git("branch", "--list", "side")).toBe("");
  });

  test("a stash from before a kill is kept, and the next agent can apply it", async () => {
    const apply = `git stash apply -q $(grep -oE 'stash-[0-9a-f]{12}' $LOOP_DIR/prompt.md | head -1 | cut -d- -f2)`;
    const project = personsProject({ "1.1": `${FIX}; git stash -q; ${PAUSE}`, "*": apply }, { sandbox });
    await project.runAndKill();
    const result = await project.json("resume");
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.keptRefs()).toEqual([expect.stringContaining("/stash-")]);
  });
});

test("an agent's file is committed although a check left another in the same new folder", async () => {
  const check = "mkdir -p docs && date > docs/coverage.txt";
  const project = personsProject({ "*": `echo Guide > docs/guide.md; ${FIX}` }, { check });
  await project.run();
  expect(project.committed()).toEqual(["answer.txt", "docs/guide.md"]);
});

test("an ignored file stays out of the commit when the agent empties .gitignore", async () => {
  const project = personsProject({ "*": `: > .gitignore; ${FIX}` });
  project.write({ ".env": "KEY=1\n", "data/rows": "row\n" });
  await project.run();
  expect(project.committed()).toEqual([".gitignore", "answer.txt"]);
});

test("a linked work tree in an ignored folder is not copied", async () => {
  const project = personsProject({ "*": `ls data > $HERE/seen; ${FIX}` });
  project.sh("mkdir data; touch data/rows; git worktree add -q data/other");
  await project.run();
  expect(project.agent.read("seen")).toBe("rows\n");
});

describe.each(["assume-unchanged", "skip-worktree"])("a file under %s", (flag) => {
  test("keeps a private edit, which the agent does not see", async () => {
    const project = personsProject({ "*": `cp notes.txt $HERE/seen; ${FIX}` });
    project.sh(`git update-index --${flag} notes.txt; echo private > notes.txt`);
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.agent.read("seen")).toBe("notes\n");
    expect(project.read("notes.txt")).toBe("private\n");
    expect(project.committed()).toEqual(["answer.txt"]);
  });

  test.each([[[]], [["--in-place"]]])(
    "has the agent's fix committed, and keeps its flag (flags: %j)",
    async (flags) => {
      const project = personsProject({ "*": FIX });
      project.git("update-index", `--${flag}`, "answer.txt", "notes.txt");
      const before = project.git("ls-files", "-v", "notes.txt");
      const result = await project.run(...flags);
      expect(result.outcome, result.stderr).toBe("passed");
      expect(project.git("show", `${BRANCH}:answer.txt`)).toBe("42");
      expect(project.git("ls-files", "-v", "notes.txt")).toBe(before);
    },
  );

  test("makes --in-place refuse if it differs from the commit", async () => {
    const project = personsProject({ "*": FIX });
    project.sh(`git update-index --${flag} notes.txt; echo private > notes.txt`);
    const before = project.git("ls-files", "-v");
    const { stderr } = await project.cli("run", "Fix", "--in-place");
    expect(stderr).toContain("hidden by assume-unchanged or skip-worktree (notes.txt)");
    expect(project.agent.runs()).toEqual([]);
    expect(project.read("notes.txt")).toBe("private\n");
    expect(project.git("ls-files", "-v")).toBe(before);
  });
});

describe("an unfinished git operation", () => {
  test.each([
    ["rebase", "! git rebase other"],
    ["merge", "! git merge other"],
    ["cherry-pick", "! git cherry-pick other"],
    ["bisect", "git bisect start"],
  ])("makes --in-place refuse: %s", async (operation, begin) => {
    const project = personsProject({ "*": FIX });
    project.sh(`${DIVERGE}; ${begin}`);
    const before = project.git("status");
    const { stderr } = await project.cli("run", "Fix", "--in-place", "--allow-dirty");
    expect(stderr).toContain(`a ${operation} is in progress`);
    expect(project.git("status")).toBe(before);
  });

  test("survives a run in a private copy, with its autostash", async () => {
    const project = personsProject({ "*": FIX });
    project.sh(
      "echo unsaved > notes.txt; GIT_SEQUENCE_EDITOR='sed -i s/^pick/edit/' git rebase -qi --autostash --root",
    );
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    project.git("rebase", "--continue");
    expect(project.read("notes.txt")).toBe("unsaved\n");
  });
});

test.each([[[]], [["--in-place"]]])("a kill in a sparse checkout deletes no file (flags: %j)", async (flags) => {
  const files = { "inside/file": "1\n", "outside/file": "1\n" };
  const project = personsProject({ "*": `ls -d *side > $HERE/seen; ${FIX}; ${PAUSE}` }, { files });
  project.git("sparse-checkout", "set", "inside", ".github");
  await project.runAndKill(...flags);
  const result = await project.json("resume");
  expect(result.outcome, result.stderr).toBe("passed");
  expect(project.agent.read("seen")).toBe("inside\n");
  expect(project.committed()).toEqual(["answer.txt"]);
  expect(project.has("outside")).toBe(false);
});

describe("in the mounted copy", () => {
  test("protected paths are read-only", async () => {
    const write = "for path in locked/file .github/workflows/ci.yml notes.txt; do echo x >> $path && echo $path; done";
    const files = { "locked/file": "1\n", ".github/workflows/ci.yml": "on: push\n" };
    const project = personsProject(
      { "*": `${write} > $HERE/written; ${FIX}` },
      { files, loop: { protect: ["locked/**"] } },
    );
    await project.run();
    expect(project.agent.read("written")).toBe("notes.txt\n");
  });

  test("the agent sees neither held-out files nor another task's copy", async () => {
    const search = 'grep -rl -e HELD-OU[T] -e other-tas[k] -e ^notes$ "$PWD" "$HOME" > $HERE/found';
    const checks = { test: "./test.sh", hidden: { run: "test -f acceptance/case", held_out: ["acceptance/**"] } };
    const project = personsProject(
      { "*": `if [ -e $HERE/second ]; then ${search}; ${FIX}; else echo other-task > answer.txt; fi` },
      { files: { "acceptance/case": "HELD-OUT\n" }, loop: { checks } },
    );
    await project.run("--no-switch");
    expect(project.copies()).toHaveLength(1);
    project.sh(`touch ${project.agent.folder}/second`);
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.agent.read("found")).toBe(`${project.dir}/notes.txt\n`);
  });

  test("a path to a sibling of the checkout works", async () => {
    const project = personsProject({ "*": FIX }, { check: "test -f ../sibling/lib" });
    project.write({ "../sibling/lib": "" });
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(result.stderr).toContain("making a private workspace");
  });
});
