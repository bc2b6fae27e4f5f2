import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { dist, scratchFolder } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

/** The second attempt fixes the answer, and writes more than the small disk holds. */
const filling = (disk: string) => ({
  "1.1": WRONG,
  "1.2": `${FIX}; head -c 16M /dev/zero > ${disk}/filler; true`,
  "*": FIX,
});
const onSmallDisk = (disk: string, from: string) =>
  `mount -t tmpfs -o size=8m tmpfs ${disk} && cp -r ${from} ${disk}/project && cd ${disk}/project || exit 9`;

test.each(["", "--in-place"])(
  "names the branch when the disk fills, and resume goes on without a second agent run %s",
  (flag) => {
    const disk = scratchFolder();
    const { project, agent } = loopedProject(filling(disk));
    const cli = `node ${join(dist, "cli.js")}`;
    const script = `${onSmallDisk(disk, project.dir)}
${cli} run "Make it forty-two" --sandbox off ${flag}; echo "run: $?"
echo "kept: $(git show loop/make-it-forty-two:answer.txt)"
rm ../filler
${cli} resume; echo "resume: $?"
echo "ends: $(git show HEAD:answer.txt)"`;
    const { stdout, stderr } = spawnSync("unshare", ["-rm", "sh", "-c", script], {
      env: project.env,
      encoding: "utf8",
    });
    expect(stdout, stderr).toMatch(/run: 1\nkept: wrong 1.1\n.*resume: 0\nends: 42/s);
    expect(stderr).toMatch(
      /no space left.*the branch loop\/make-it-forty-two.*"untilgreen resume --task \S+" goes on/is,
    );
    expect(agent.runs()).toEqual(["1.1", "1.2"]);
  },
);

test("says where the pushed attempts are when the runner's disk fills", async () => {
  const disk = scratchFolder();
  // Bash, since dash drops the inputs whose names have a hyphen.
  const node = `#!/bin/bash
exec unshare -rm bash -c '${onSmallDisk(disk, ".")}
GITHUB_WORKSPACE=$PWD exec ${process.execPath} "$0"' "$1"`;
  const { gh, label } = await hostedProject(filling(disk));
  const job = await label({ node: join(scratchFolder({ node }), "node") });
  expect(job.exitCode, job.log).toBe(1);
  expect(job.log).toMatch(/no space left/i);
  expect(job.log).toContain("kept at refs/untilgreen/work/issue-1");
  expect(gh.git("show", "refs/untilgreen/work/issue-1:answer.txt")).toBe("wrong 1.1");
});
