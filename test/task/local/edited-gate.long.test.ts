import { expect, test } from "vitest";
import { loopedProject } from "../../support/looped-project.ts";
import { EDITED_SPEC, PLAN, SPEC_WITH_OPEN_QUESTION, writesSpecThenPlan } from "../../support/spec-and-plan.ts";

const FOLDER = ".dmx/jobs/local-x";

async function atSpecGate(...flags: string[]) {
  const bed = loopedProject(writesSpecThenPlan(FOLDER), { sandbox: "off" }, { "answer.txt": "42.0\n" });
  const { stderr } = await bed.project.cli("run", "X", "--loop", "spec", ...flags);
  expect(stderr).toContain(`You can edit ${FOLDER}/spec.md first`);
  return bed;
}

test("each stage starts from the person's version, committed or not", async () => {
  const { project, agent } = await atSpecGate();
  project.write({ [`${FOLDER}/spec.md`]: EDITED_SPEC });
  expect((await project.json("resume", "--approve")).reason).toContain("the loop plan waits");
  expect(agent.read("spec")).toBe(EDITED_SPEC);
  expect(project.git("status", "--porcelain")).toBe("");

  project.write({ [`${FOLDER}/tasks.md`]: PLAN.replace("Guess", "Calculate") });
  project.commitAll();
  await project.cli("resume", "--approve", "--max-attempts", "1");
  expect(project.ledger().plan.items).toMatchObject([{ title: "Calculate" }]);
});

test("an edit that the validator refuses is kept and explained, and can be approved once it is fixed", async () => {
  const { project, agent } = await atSpecGate("--in-place");
  project.write({ [`${FOLDER}/spec.md`]: SPEC_WITH_OPEN_QUESTION });
  const refused = await project.json("resume", "--approve");
  expect(refused.outcome).toBe("failed");
  expect(refused.stderr).toContain('put an "A:" line below each: Which number?');
  expect(refused.stderr).toContain("once you have fixed your edit: untilgreen resume --approve");
  expect(project.read(`${FOLDER}/spec.md`)).toBe(SPEC_WITH_OPEN_QUESTION);
  expect(agent.runs()).toHaveLength(1);

  project.write({ [`${FOLDER}/spec.md`]: EDITED_SPEC });
  await project.cli("resume", "--approve");
  expect(agent.read("spec")).toBe(EDITED_SPEC);
});

test("the approval does not cover a test that was edited with the spec", async () => {
  const { project } = await atSpecGate();
  project.write({ [`${FOLDER}/spec.md`]: EDITED_SPEC, "test.sh": "#!/bin/sh\n" });
  expect((await project.json("resume", "--approve")).outcome).toBe("check_error");
  expect(await project.cli("resume", "--approve", "--allow-dirty")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("more than the spec or the plan has changed (test.sh)"),
  });
  expect(project.ledger().rounds).toHaveLength(1);
  expect(project.read(`${FOLDER}/spec.md`)).toBe(EDITED_SPEC);
});
