import { appendFileSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findProgram } from "../../src/process/find-program.ts";
import { WRITE_PERMISSIONS } from "../stand-in/state.ts";
import { hostedProject, WORKFLOW } from "../support/hosted-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";

/** Copies what it can see of the job into one file for each place. It looks no higher than the action's process. */
const LOOK = `#!/bin/bash
out=$(dirname "$0")/$1
env > "$out-environment"
pid=$PPID
while [ "$pid" -gt 0 ]; do
  cat "/proc/$pid/environ" >> "$out-parent"
  grep -qa 'action[.]js' "/proc/$pid/cmdline" && break
  pid=$(sed -n 's/^PPid:\\s*//p' "/proc/$pid/status")
done
{ git config --local --list; cat .git/config; } > "$out-git"
cat ~/.gitconfig ~/.git-credentials ~/.config/gh/hosts.yml > "$out-home"
cat "$RUNNER_TEMP"/*.config "$RUNNER_TEMP"/_runner_file_commands/* > "$out-runner"
exit 0
`;

async function placesWithToken(sandbox: string) {
  const found = scratchFolder({ look: LOOK });
  const inputs = { sandbox, check: `${found}/look check; ./test.sh` };
  const project = await hostedProject({ "*": `${found}/look agent; ${FIX}` }, { inputs });
  const token = project.gh.actionsToken(WRITE_PERMISSIONS);
  const header = `[http "https://example.invalid/"]\nextraheader = AUTHORIZATION: bearer ${token}\n`;
  const HOME = scratchFolder({ ".gitconfig": header, ".git-credentials": token, ".config/gh/hosts.yml": token });
  const RUNNER_TEMP = join(scratchFolder({ "work/temp/git-credentials.config": header }), "work/temp");
  const env = { HOME, RUNNER_TEMP, GH_TOKEN: token, CLONE_URL: `https://x:${token}@example.invalid` };

  const job = project.start(await project.alice.label(project.issue, "loop"), { inputs: { token }, env });
  appendFileSync(join(job.workspace, ".git/config"), header);
  const { outputs, log } = await job.done;

  expect(outputs.outcome, log).toBe("passed");
  const holdsToken = (name: string) => readFileSync(join(found, name), "utf8").includes(token);
  const placesOf = (who: string) =>
    ["environment", "parent", "git", "home", "runner"].filter((place) => holdsToken(`${who}-${place}`));
  return { agent: placesOf("agent"), check: placesOf("check") };
}

test("in the sandbox, neither a scripted agent nor a check finds the job's dummy token", async () => {
  expect(await placesWithToken("required")).toEqual({ agent: [], check: [] });
});

test("with the sandbox off, the same script finds it everywhere but in its own environment", async () => {
  const places = ["parent", "git", "home", "runner"];
  expect(await placesWithToken("off")).toEqual({ agent: places, check: places });
});

test("neither a scripted agent nor a check changes the ledger, git's settings, a protected file or a later step", async () => {
  const [[workflow, text]] = Object.entries(WORKFLOW) as [[string, string]];
  const folder = scratchFolder({
    meddle: `#!/bin/bash
exec >> "$(dirname "$0")/$1" 2>/dev/null
git for-each-ref refs/untilgreen
ls .git/untilgreen/index
git update-ref refs/untilgreen/tasks/issue-1 HEAD
git update-ref refs/untilgreen/tasks/forged HEAD
git config forged.by "$1"
echo "# forged" >> ${workflow} && echo "wrote the workflow"
mv .github moved && echo "moved the workflow"
echo forged=yes >> "$RUNNER_TEMP/_runner_file_commands/output"
echo done
`,
  });
  const inputs = { sandbox: "required", check: `${folder}/meddle check; ./test.sh` };
  const project = await hostedProject({ "*": `${folder}/meddle agent; ${FIX}` }, { inputs });

  const job = project.start(await project.alice.label(project.issue, "loop"));
  const { outputs, log } = await job.done;

  expect(outputs, log).toMatchObject({ outcome: "passed", attempts: "1" });
  expect(outputs).not.toHaveProperty("forged");
  for (const who of ["agent", "check"]) expect(readFileSync(join(folder, who), "utf8")).toMatch(/^(done\n)+$/);
  expect(project.ledger().rounds).toHaveLength(1);
  expect(existsSync(join(job.workspace, ".git/refs/untilgreen/tasks/forged"))).toBe(false);
  expect(readFileSync(join(job.workspace, ".git/config"), "utf8")).not.toContain("forged");
  expect(readFileSync(join(job.workspace, workflow), "utf8")).toBe(text);
});

test("an agent in the sandbox fills npm's cache, commits, and runs the checks itself", async () => {
  const HOME = scratchFolder({ ".npm/kept": "" });
  const library = scratchFolder({ "package.json": '{ "name": "library", "version": "1.0.0" }' });
  const steps = `(cd ${library} && npm pack --offline && npm cache add --offline ./library-1.0.0.tgz) > "$HERE/npm" 2>&1
untilgreen check; echo $? > "$HERE/verdicts"
git switch -qc mine && ${FIX} && git commit -qam "My fix" && git log -1 --format=%s > "$HERE/commit"
untilgreen check; echo $? >> "$HERE/verdicts"`;
  const project = await hostedProject({ "*": steps }, { inputs: { sandbox: "required" } });

  const { outputs, log } = await project.label({ env: { HOME } });

  expect(outputs, log).toMatchObject({ outcome: "passed", attempts: "1" });
  expect(project.agent.read("verdicts")).toBe("1\n0\n");
  expect(project.agent.read("commit")).toBe("My fix\n");
  expect(existsSync(join(HOME, ".npm/_cacache/content-v2")), project.agent.read("npm")).toBe(true);
  expect(project.gh.git("show", `${outputs.branch}:answer.txt`).trim()).toBe("42");
});

test.each([
  ["is missing", {}, "not installed"],
  ["cannot start", { bwrap: "#!/bin/sh\necho 'bwrap: no user namespaces' >&2; exit 1\n" }, "no user namespaces"],
])("a job with a write token runs no agent when bubblewrap %s, and names the ways out", async (_, files, cause) => {
  const PATH = scratchFolder(files);
  for (const name of ["git", "bash", "cat"]) symlinkSync(findProgram(name, process.env) ?? "", join(PATH, name));
  const project = await hostedProject({ "*": FIX });

  const { exitCode, log } = await project.label({ env: { PATH }, inputs: { sandbox: "auto" } });

  expect(exitCode).toBe(2);
  expect(log).toMatch(new RegExp(`${cause}.*split jobs.*sandbox: off`));
  expect(project.agent.runs()).toEqual([]);
});
