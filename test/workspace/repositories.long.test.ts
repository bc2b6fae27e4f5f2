import { describe, expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { BRANCH, personsProject, SANDBOX_MODES, TASK } from "./persons-project.ts";

const PLACES: [string[]][] = [[[]], [["--in-place"]]];
/** Fixes the answer only if git works for the agent. */
const FIX_WITH_GIT = `git log -1 && git status && echo 42 > answer.txt && git commit -qam Fix || ${WRONG}`;

describe.each(PLACES)("a file that git will not stage, with the flags %j", (flags) => {
  test("costs only that file if git forbids its name", async () => {
    const project = personsProject({ "*": `echo 1 > 'git~1'; echo 1 > new.txt; ${FIX}` });
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.committed()).toEqual(["answer.txt", "new.txt"]);
    expect(result.stderr).toContain("git~1 (git would not stage it)");
  });

  // git status runs the filter only if the size is the same.
  test.each(["bad and longer", "bad!"])("costs only that file if a required filter fails on %j", async (content) => {
    const files = { ".gitattributes": "*.dat filter=strict\n", "one.dat": "good\n", "two.dat": "good\n" };
    const project = personsProject(
      { "*": `echo '${content}' > one.dat; echo fine > two.dat; ${FIX}` },
      { files, check: "grep -q good one.dat" },
    );
    project.sh(
      "git config filter.strict.clean 'grep -v bad'; git config filter.strict.smudge cat; git config filter.strict.required true",
    );
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.committed()).toEqual(["answer.txt", "two.dat"]);
    expect(result.stderr).toContain("one.dat (git would not stage it)");
  });
});

describe.each([
  ["CRLF from before .gitattributes", "*.old text\n"],
  ["a raw file under a later LFS attribute", "*.old filter=lfs -text\n"],
])("a file that is modified in a fresh clone is nobody's work: %s", (_, attributes) => {
  const OLD = { "a.old": "one\r\ntwo\r\n" };

  test.each(PLACES)("with the flags %j", async (flags) => {
    const project = personsProject({ "*": `touch a.old; ${FIX}` }, { files: OLD });
    project.write({ ".gitattributes": attributes });
    project.sh("git lfs install --skip-repo; git add .gitattributes; git commit -qm Attributes; touch a.old");
    expect(project.git("status", "--porcelain")).toBe("M a.old");
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.committed()).toEqual(["answer.txt"]);
    expect(result.stderr).not.toContain("put back");
  });

  test("in the action", async () => {
    const files = { ...OLD, ".gitattributes": attributes };
    const { gh, agent, label } = await hostedProject(
      { "*": `touch a.old; git status --porcelain > $HERE/status; ${FIX}` },
      { files },
    );
    const filter = {
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: "filter.lfs.process",
      GIT_CONFIG_VALUE_0: "git-lfs filter-process",
    };
    const job = await label({ env: filter });
    expect(job.outputs.outcome, job.log).toBe("passed");
    expect(agent.read("status")).toBe(" M a.old\n");
    expect(gh.git("diff", "--name-only", "HEAD", gh.pulls[0].head)).toBe("answer.txt");
  });
});

describe.each(SANDBOX_MODES)("with sandbox: %s", (sandbox) => {
  test("a run from a linked work tree leaves the main one alone", async () => {
    const project = personsProject({ "*": FIX_WITH_GIT }, { sandbox, check: "test -f .env" });
    project.sh("git worktree add -q ../linked; touch ../linked/.env");
    const result = await project.json("run", TASK, "-C", "../linked");
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.read("../linked/answer.txt")).toBe("42\n");
    expect(project.git("status", "--porcelain", "--branch")).toBe("## main");
  });

  test("a sha256 repository works", async () => {
    const project = personsProject(
      { "*": `echo 1 > notes.txt; git stash -q; ${FIX_WITH_GIT}` },
      { sandbox, env: { GIT_DEFAULT_HASH: "sha256" } },
    );
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.git("rev-parse", BRANCH)).toHaveLength(64);
    expect(project.keptRefs()).toHaveLength(1);
  });

  test("a shallow clone works", async () => {
    const project = personsProject(
      { "*": `echo 1 > notes.txt; git stash -q; git log && ${FIX_WITH_GIT}` },
      { sandbox },
    );
    project.sh(`git commit -q --allow-empty -m Second; git clone -q --depth 1 "file://$PWD" ../shallow
      rm -rf .git; mv ../shallow/.git .`);
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.git("rev-list", "--count", BRANCH)).toBe("2");
    expect(project.keptRefs()).toHaveLength(1);
  });

  test("clean and smudge filters apply to the copy, and to the agent's git", async () => {
    const edit = "cp a.loud $HERE/seen; git status --porcelain > $HERE/status; echo new > a.loud";
    const files = { ".gitattributes": "*.loud filter=loud\n", "a.loud": "old\n" };
    const project = personsProject({ "*": `touch a.loud; ${edit}; ${FIX}` }, { sandbox, files, commit: false });
    project.sh("git config filter.loud.clean 'tr a-z A-Z'; git config filter.loud.smudge 'tr A-Z a-z'");
    project.commitAll();
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.agent.read("seen")).toBe("old\n");
    expect(project.agent.read("status")).toBe("");
    expect(project.git("show", `${BRANCH}:a.loud`)).toBe("NEW");
  });

  test.each(PLACES)(
    "Git LFS works for the agent, and its content reaches the repository (flags: %j)",
    async (flags) => {
      const useGit = `(set -e; touch logo.psd; git status --porcelain; cat logo.psd
      rm logo.psd; git checkout -q logo.psd; cat logo.psd
      echo new > logo.psd; git add logo.psd; rm logo.psd; git checkout -q logo.psd; cat logo.psd) > $HERE/seen 2>&1`;
      const files = { ".gitattributes": "*.psd filter=lfs -text\n", "logo.psd": "old\n" };
      const project = personsProject({ "*": `${useGit}; ${FIX}` }, { sandbox, files, commit: false });
      project.git("lfs", "install", "--skip-repo");
      project.commitAll();
      const result = await project.run(...flags);
      expect(result.outcome, result.stderr).toBe("passed");
      expect(project.agent.read("seen")).toBe("old\nold\nnew\n");
      expect(project.git("show", `${BRANCH}:logo.psd`)).toContain("oid sha256:");
      expect(project.git("cat-file", "--filters", `${BRANCH}:logo.psd`)).toBe("new");
    },
  );
});
