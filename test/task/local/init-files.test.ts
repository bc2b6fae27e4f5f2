import { expect, test } from "vitest";
import { localProject } from "../../support/local-project.ts";

const LOOP = ".github/loops/fix.yml";
const WORKFLOW = ".github/workflows/untilgreen.yml";
const loop = (check: string) => `checks: { mine: ${check} }\nlimits: { attempts: 1 }\n`;
const WANTS_FIXED = loop("test -f fixed");

function afterInit(files: Record<string, string> = { [LOOP]: WANTS_FIXED, [WORKFLOW]: "on: issues\n" }) {
  const project = localProject({ "notes.txt": "" });
  project.write(files);
  return {
    ...project,
    run: (script: string, ...flags: string[]) => project.json("run", "--agent-command", `sh -c '${script}'`, ...flags),
    status: () => project.git("status", "--porcelain", "--untracked-files=all"),
  };
}

test.each([[[]], [["--in-place"]]])("run %j uses init's files, and they outlast the task's branch", async (flags) => {
  const { run, git, status, cli } = afterInit();
  const result = await run("touch fixed", ...flags);
  expect(result).toMatchObject({ outcome: "passed", checks: [{ name: "mine" }] });
  expect(git("diff", "--name-only", "main", "HEAD")).toBe("fixed");
  expect((await cli("verify")).exitCode).toBe(0);

  git("switch", "-q", "main");
  expect(git("log", "--format=%s")).toBe("Start");
  git("merge", "-q", result.branch);
  expect(status()).toBe(`?? ${LOOP}\n?? ${WORKFLOW}`);
  expect((await cli("lint")).stdout).toContain("checks: mine");
});

test("run --no-switch uses init's loop file, and no other uncommitted file", async () => {
  const { run, write, git } = afterInit();
  write({ "notes.txt": "Mine" });
  const result = await run("touch fixed", "--no-switch");
  expect(result).toMatchObject({ outcome: "passed", checks: [{ name: "mine" }] });
  expect(git("diff", "--name-only", "HEAD", result.branch)).toBe("fixed");
});

test("resume follows an edit to the uncommitted loop file, and discard leaves that file", async () => {
  const { run, write, json, cli, read } = afterInit({ [LOOP]: loop("test -f misspelt") });
  expect(await run("touch fixed")).toMatchObject({ outcome: "max_attempts" });

  write({ [LOOP]: WANTS_FIXED });
  expect((await json("resume")).checks).toMatchObject([{ verdict: "passed" }]);
  expect((await cli("discard")).exitCode).toBe(0);
  expect(read(LOOP)).toBe(WANTS_FIXED);
});

test("other uncommitted changes still need --allow-dirty, which commits only those", async () => {
  const { run, write, git } = afterInit();
  write({ "notes.txt": "Mine" });
  expect(await run("touch fixed")).toMatchObject({ reason: expect.stringContaining("changes (notes.txt)") });

  expect(await run("touch fixed", "--allow-dirty")).toMatchObject({ outcome: "passed" });
  expect(git("diff", "--name-only", "main", "HEAD")).toBe("fixed\nnotes.txt");
});

test("in place, an agent can neither rewrite nor delete the files, even staged ones", async () => {
  const { run, git, read } = afterInit();
  git("add", "-A");
  const result = await run(`rm ${WORKFLOW}; echo checks: ls > ${LOOP}`, "--in-place", "--sandbox", "off");
  expect(result).toMatchObject({
    checks: [{ verdict: "failed" }],
    stderr: expect.stringContaining(`restored ${LOOP}`),
  });
  expect([read(LOOP), read(WORKFLOW)]).toEqual([WANTS_FIXED, "on: issues\n"]);
});
