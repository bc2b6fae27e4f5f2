import { describe, expect, test } from "vitest";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { BRANCH, type ProjectOptions, personsProject, SANDBOX_MODES } from "./persons-project.ts";

/** The project records lib at its tag "one", though "two" exists. lib has the submodule lib/inner. */
function projectWithSubmodules(steps: Record<string, string>, options: ProjectOptions) {
  const project = personsProject(steps, options);
  project.sh(`git config --global protocol.file.allow always
    git init -q ../inner; cd ../inner; echo one > version; git add -A; git commit -qm One
    git init -q ../lib; cd ../lib; echo one > version; echo .env > .gitignore; git submodule -q add ../inner
    git add -A; git commit -qm One; git tag one; echo two > version; git commit -qam Two; git tag two
    cd ../project; git submodule -q add ../lib; git -C lib checkout -q one; git commit -qam Submodules
    git submodule -q update --init --recursive`);
  return project;
}

describe.each(SANDBOX_MODES)("with sandbox: %s", (sandbox) => {
  test("submodules are in the copy at the recorded commits, with their ignored files and a working git", async () => {
    const look =
      "{ cat lib/version lib/inner/version lib/.env; git status --porcelain; git -C lib/inner log --format=%s; }";
    const project = projectWithSubmodules({ "*": `${look} > $HERE/seen 2>&1; ${FIX}` }, { sandbox });
    project.sh("git -C lib checkout -q two; echo KEY=1 > lib/.env");
    const result = await project.run("--no-switch");
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.agent.read("seen")).toBe("one\none\nKEY=1\nOne\n");
    expect(project.committed()).toEqual(["answer.txt"]);
  });

  test("an agent's edits in submodules are undone, kept and named", async () => {
    const edit = "echo edited | tee lib/version lib/inner/version lib/new.txt; git -C lib/inner commit -qam Edit";
    const steps = {
      "1.1": `${edit}; ${WRONG}`,
      "1.2": `cat lib/version lib/inner/version lib/new.txt > $HERE/seen; ${FIX}`,
    };
    const project = projectWithSubmodules(steps, { sandbox });
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.agent.read("seen")).toBe("one\none\n");
    expect(project.committed()).toEqual(["answer.txt"]);
    for (const path of ["lib", "lib/inner"]) {
      const named = new RegExp(`${path}/ \\(edits in a submodule, kept there as (\\w+)\\)`);
      const prompt = project.agent.prompt("1.2");
      expect(prompt).toMatch(named);
      expect(project.git("-C", path, "show", `${named.exec(prompt)?.[1]}:version`)).toBe("edited");
    }
  });

  test("moving a submodule to another of its commits is committed", async () => {
    const project = projectWithSubmodules(
      { "*": `git -C lib checkout -q two; ${FIX}` },
      { sandbox, check: "grep -q two lib/version" },
    );
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.git("rev-parse", `${BRANCH}:lib`)).toBe(project.git("-C", "lib", "rev-parse", "two"));
  });
});

test("a person's uncommitted edit in a submodule gives no pass, and stays", async () => {
  const project = projectWithSubmodules({ "*": FIX }, { check: "grep -q mine lib/inner/version" });
  project.write({ "lib/inner/version": "mine\n" });
  const result = await project.run();
  expect(result.outcome, result.stderr).toBe("max_attempts");
  expect(project.read("lib/inner/version")).toBe("mine\n");
});

test("in place, a person's uncommitted edit in a submodule is refused", async () => {
  const project = projectWithSubmodules({ "*": FIX });
  project.write({ "lib/inner/version": "mine\n" });
  await expect(project.run("--in-place")).rejects.toThrow("uncommitted edits in the submodule lib,");
});

test("an agent's edit in a submodule gives no pass", async () => {
  const project = projectWithSubmodules(
    { "*": `echo two > lib/version; ${FIX}` },
    { check: "grep -q two lib/version" },
  );
  const result = await project.run();
  expect(result.outcome, result.stderr).toBe("max_attempts");
});

test("an agent's stash in a submodule is kept there", async () => {
  const project = projectWithSubmodules({ "*": `echo stashed > lib/version; git -C lib stash -q; ${FIX}` }, {});
  await project.run();
  const ref = project.git("-C", "lib", "for-each-ref", "--format=%(refname)", "refs/untilgreen/kept");
  expect(ref).toContain("/stash-");
  expect(project.git("-C", "lib", "show", `${ref}:version`)).toBe("stashed");
});

test.each([
  ["removes its git folder", "rm -rf lib/.git"],
  ["removes its files", "rm -rf lib/*"],
])("a submodule is whole again after an agent %s", async (_, damage) => {
  const check = "grep -q one lib/version && grep -q one lib/inner/version";
  const project = projectWithSubmodules({ "*": `${damage}; ${FIX}` }, { sandbox: "off", check });
  const result = await project.run();
  expect(result.outcome, result.stderr).toBe("passed");
  expect(project.committed()).toEqual(["answer.txt"]);
});
