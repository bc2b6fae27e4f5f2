import type { Project } from "../detect-project.ts";
import { buildFileText, firstPresent, type ToolProposal } from "./proposal.ts";

/** A folder of our own, so that a person's build folder keeps its generator and its options. */
const FOLDER = ".cmake/build";

const ENABLES_TESTS = /^[ \t]*(enable_testing\s*\(|include\s*\(\s*"?CTest\b)/im;

export async function proposeCMake(project: Project): Promise<ToolProposal | undefined> {
  const from = firstPresent(project, "CMakeLists.txt");
  if (!from) return undefined;
  const setup = [{ run: `mkdir -p ${FOLDER} &&\necho '*' > ${FOLDER}/.gitignore`, from }];
  // The check itself builds, so that a compiler error goes to the agent and no test runs a stale program.
  const build = `cmake -S . -B ${FOLDER} && cmake --build ${FOLDER}`;
  // Without --no-tests=error, ctest passes when it finds no test.
  const check = ENABLES_TESTS.test(await buildFileText(project, from))
    ? { name: "test", run: `${build} && ctest --test-dir ${FOLDER} --no-tests=error`, from }
    : { name: "build", run: build, from };
  return { tool: "cmake", setup, checks: [check] };
}
