import { utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { PAUSE, type PersonsProject, personsProject, SANDBOX_MODES } from "./persons-project.ts";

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
