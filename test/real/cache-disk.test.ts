import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dist, scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";
import { type PersonsProject, personsProject, TASK } from "../workspace/persons-project.ts";

/** Runs the task with the cache folder on a disk of its own, and without root's power over file modes. */
function runWithCacheDisk({ dir, env }: PersonsProject, size: string) {
  const script = `mount -t tmpfs -o size=${size} tmpfs "$XDG_CACHE_HOME" || exit 9
exec setpriv --bounding-set=-dac_override,-dac_read_search node "$@"`;
  const args = ["-rm", "sh", "-c", script, "sh", join(dist, "cli.js"), "run", TASK];
  return spawnSync("unshare", args, { cwd: dir, env: { ...env, XDG_CACHE_HOME: scratchFolder() }, encoding: "utf8" });
}

test("lack of room for the ignored files is a clear error before the agent runs", () => {
  const project = personsProject({ "*": FIX });
  project.sh("mkdir data; head -c 20M /dev/urandom > data/large");
  const { stderr } = runWithCacheDisk(project, "70m");
  expect(stderr).toMatch(/a private workspace needs .* has only .* free; free some space, or run with --in-place/);
  expect(project.agent.runs()).toEqual([]);
  expect(project.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
});

test("an unreadable file costs only that file when the copy is on another disk than the repository", () => {
  const project = personsProject({ "*": `echo mine > new.txt; chmod 0 new.txt; ${FIX}` }, { sandbox: "off" });
  const { status, stderr } = runWithCacheDisk(project, "100m");
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("new.txt (git would not stage it)");
  expect(project.sh("cat .git/untilgreen/removed/*/new.txt")).toBe("mine");
});
