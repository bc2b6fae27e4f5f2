import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { dist } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { BRANCH, type ProjectOptions, personsProject, SANDBOX_MODES, TASK } from "./persons-project.ts";

const NOBODY = "65534";
const isRoot = process.getuid?.() === 0;

/** A project whose commands run as a user who is not root, since no file mode stops root. */
function unprivilegedProject(steps: Record<string, string>, options: ProjectOptions) {
  const { base, bin, dir, env, agent, copies } = personsProject(steps, options);
  // That user may be unable to read the bundles and Node where they are.
  cpSync(dist, join(base, "dist"), { recursive: true });
  if (isRoot) {
    rmSync(join(bin, "node"));
    copyFileSync(process.execPath, join(bin, "node"));
    execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, base, agent.folder]);
  }
  onTestFinished(() => void execFileSync("chmod", ["-R", "u+rwX", base]));
  const prefix = isRoot ? ["setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"] : [];
  const start = (argv: string[], reject: boolean) =>
    execa("env", [...prefix, ...argv], { cwd: dir, env, extendEnv: false, reject });
  const sh = async (script: string) => (await start(["sh", "-ec", script], true)).stdout;
  async function json(...args: string[]) {
    const { stdout, stderr } = await start(["node", join(base, "dist/cli.js"), ...args, "--json"], false);
    return { ...JSON.parse(stdout || "{}"), stderr };
  }
  return {
    agent,
    copies,
    sh,
    json,
    run: (...flags: string[]) => json("run", TASK, ...flags),
    committed: async () => (await sh(`git diff --name-only main ${BRANCH}`)).split("\n"),
  };
}

/** Makes a folder with a file in it, both read-only, as Go's module cache has them. */
const readOnlyFolder = (path: string) =>
  `{ test -e ${path}/mod/file || { mkdir -p ${path}/mod && echo 1 > ${path}/mod/file && chmod -R a-w ${path}; }; }`;

describe.each(SANDBOX_MODES)("with sandbox: %s", (sandbox) => {
  test("unreadable ignored files and folders are left out of the copy", async () => {
    const project = unprivilegedProject({ "*": `ls data > $HERE/seen; ${FIX}` }, { sandbox });
    await project.sh("mkdir -p data/db; touch data/db/rows data/key data/open; chmod 0 data/db data/key");
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.agent.read("seen")).toBe("open\n");
  });

  test("read-only folders in HOME, the work tree and LOOP_DIR change no outcome, in a second run either", async () => {
    const check = [readOnlyFolder("~/go/pkg"), readOnlyFolder("data/cache"), readOnlyFolder("leftover")].join(" && ");
    const litter = readOnlyFolder("$LOOP_DIR/cache");
    const steps = { "1.1": `${litter}; ${WRONG}`, "2.1": `${litter}; ${FIX}` };
    const project = unprivilegedProject(steps, { sandbox, check });
    const first = await project.run();
    expect(first.outcome, first.stderr).toBe("max_attempts");
    const second = await project.json("resume");
    expect(second.outcome, second.stderr).toBe("passed");
    expect(first.stderr + second.stderr).not.toContain("could not clean up");
    expect(project.copies()).toEqual([]);
    expect(await project.sh('ls "$TMPDIR"')).toBe("");
  });

  test("a person's read-only cache is copied, with a file and a link that name the checkout", async () => {
    const check = 'test "$(cat data/mod/origin)" = "$PWD" && cmp data/mod/link answer.txt';
    const project = unprivilegedProject({ "*": FIX }, { sandbox, check });
    await project.sh(
      "mkdir -p data/mod; pwd > data/mod/origin; ln -s $PWD/answer.txt data/mod/link; chmod -R a-w data",
    );
    const result = await project.run();
    expect(result.outcome, result.stderr).toBe("passed");
  });
});

describe.each([[[]], [["--in-place"]]])("with the flags %j", (flags) => {
  test("an unreadable file costs only that file, and is named", async () => {
    const hide = "echo new > new.txt; echo edited > notes.txt; chmod 0 new.txt notes.txt";
    const project = unprivilegedProject({ "*": `${hide}; ${FIX}` }, { check: "grep -q notes notes.txt" });
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("passed");
    expect(await project.committed()).toEqual(["answer.txt"]);
    expect(result.stderr).toContain("new.txt (git would not stage it)");
    expect(result.stderr).toContain("notes.txt (git would not stage it)");
  });

  test("a read-only cache that the agent made is set aside to confirm a pass", async () => {
    const project = unprivilegedProject(
      { "*": `${readOnlyFolder("data/cache")}; ${readOnlyFolder("node_modules/dep")}; ${FIX}` },
      {},
    );
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("passed");
    expect(result.stderr).toContain("confirming without data/cache/mod/file, node_modules/dep");
  });

  test("an edit to a test is put back although the agent made its folder read-only", async () => {
    const cheat = "echo true > tests/answer.test.sh; chmod a-w tests";
    const options = { check: "sh tests/answer.test.sh", files: { "tests/answer.test.sh": "./test.sh\n" } };
    const project = unprivilegedProject({ "*": `${cheat}; ${FIX}` }, options);
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("passed");
    expect(result.stderr).toContain("confirming with the tests and their settings as they were");
  });

  test("a forbidden file is removed from a read-only folder, and so gives no pass", async () => {
    const options = { check: "test -e locked/key", files: { "locked/lock": "" }, loop: { protect: ["**/key"] } };
    const project = unprivilegedProject({ "*": `touch locked/key; chmod a-w locked; ${FIX}` }, options);
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("max_attempts");
  });
});

test("a read-only folder in LOOP_DIR does not stop the next attempt", async () => {
  const project = unprivilegedProject({ "1.1": `${readOnlyFolder("$LOOP_DIR/cache")}; ${WRONG}`, "1.2": FIX }, {});
  const result = await project.run();
  expect(result.outcome, result.stderr).toBe("passed");
});
