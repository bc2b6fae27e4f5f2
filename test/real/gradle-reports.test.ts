import { execa } from "execa";
import { expect, test } from "vitest";
import { watchReports } from "../../src/checks/reports.ts";
import { JUNIT_4, testClass } from "../checks/tools/java-sources.ts";
import { gradleProject, junit4Build } from "../checks/tools/projects/gradle.ts";
import { environmentOf } from "../checks/tools/recording.ts";
import { scratchFolder } from "../support/scratch.ts";

const files = { ...junit4Build(), ...testClass(JUNIT_4, "CartTest", "@Test public void opens() {}") };
const project = gradleProject("gradle", "--build-cache", files);

test("Gradle writes a fresh report for files that have not changed, even with its build cache", async () => {
  const [cwd, HOME] = [scratchFolder(project.files), scratchFolder()];
  const env = { ...environmentOf(project), HOME };
  const gradle = async () => (await execa("bash", ["-c", project.command], { cwd, env, extendEnv: false })).stdout;
  const report = `${cwd}/build/test-results/test/TEST-shop.CartTest.xml`;

  await gradle();
  expect(await gradle()).toContain("> Task :test UP-TO-DATE\n");

  const written = watchReports(cwd, undefined, ["gradle"]);
  expect(await gradle()).toContain("> Task :test\n");
  expect(written()?.paths).toEqual([report]);
});
