import { test } from "vitest";
import { expectDigest } from "../checks/digest/expect-digest.ts";
import { projects } from "../checks/digest/projects.ts";
import { runProject } from "../checks/digest/run-project.ts";
import { scratchFolder } from "./scratch-folder.ts";

test.for(Object.entries(projects))("finds the one failure amid 2,000 live lines: %s", ([, project]) => {
  expectDigest(project, runProject(project, scratchFolder()));
});
