import { execFileSync } from "node:child_process";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadLoop } from "../../src/config/load-loop.ts";
import { Repository } from "../../src/git/repository.ts";
import { whyInPlace } from "../../src/workspace/copy/why-in-place.ts";
import { projectOf } from "../config/project-of.ts";
import { localProject } from "../support/local-project.ts";

/** Asks about a project that has the folder ../sibling beside it, once `prepare` has run and is committed. */
async function projectWith(check: string, prepare: string) {
  const { dir, env, commitAll } = localProject({ "app/main.py": "", "../sibling/file": "" }, { commit: false });
  execFileSync("sh", ["-ec", prepare], { cwd: dir, env });
  commitAll();
  const repo = await Repository.open(dir, env);
  onTestFinished(() => repo.close());
  const loop = await loadLoop(projectOf({}), { agentCommand: "true", checks: [check.replace("CHECKOUT", dir)] });
  const project = { repo, head: "HEAD", directory: "", env: { ...env, PATH: `${dir}/../outside/bin:${env.PATH}` } };
  return (isSandboxed: boolean) => whyInPlace(project, loop, isSandboxed);
}

const MAKEFILE = "printf 'test:\\n\\tpytest\\nimage:\\n\\tdocker build .\\n' > Makefile";
const OUTSIDE_ENVIRONMENT = "python3 -m venv --without-pip ../outside";

test.each([
  ["docker compose run tests", "", "docker"],
  ["sudo /usr/bin/podman run tests", "", "podman"],
  ["CI=1 docker-compose up", "", "docker-compose"],
  ["make image", MAKEFILE, "docker"],
])("a copy cannot stand in, even in the sandbox, for %s", async (check, prepare, tool) => {
  const whyNot = await projectWith(check, prepare);
  expect(await whyNot(true)).toBe(`a check uses containers (${tool})`);
});

describe("a copy can stand in only in the sandbox", () => {
  test.each([
    ["a command names the checkout's path", "pytest CHECKOUT/app", ""],
    ["a command uses ../sibling/file", "cat ../sibling/file", ""],
    [
      "package.json refers to ../sibling, outside the checkout",
      "true",
      `echo '{"dependencies":{"a":"file:../sibling"}}' > package.json`,
    ],
    [
      "app/go.mod refers to ../../sibling, outside the checkout",
      "true",
      "echo 'replace a => ../../sibling' > app/go.mod",
    ],
    ["link refers to ../sibling, outside the checkout", "true", "ln -s ../sibling link"],
    ["link names the checkout's path", "true", 'ln -s "$PWD/app" link'],
    ["poetry keeps the project's environment outside the checkout", "poetry run pytest", ""],
    [
      "has an editable install of the checkout",
      "python3 -m unittest",
      `${OUTSIDE_ENVIRONMENT}; pwd > "$(echo ../outside/lib/*/site-packages)/app.pth"`,
    ],
  ])("if %s", async (cause, check, prepare) => {
    const whyNot = await projectWith(check, prepare);
    expect(await whyNot(false)).toContain(cause);
    expect(await whyNot(true)).toBeUndefined();
  });
});

test.each([
  ["a Makefile that merely has a docker target", "make test", MAKEFILE],
  ["a command that only mentions docker", "pytest -k docker", ""],
  ["a script that only asks whether docker is installed", "command -v docker || true", ""],
  ["a relative path that stays inside", "true", "echo 'replace a => ../lib' > app/go.mod; mkdir lib; touch lib/a"],
  ["a relative path that leads to nothing", "cat ../missing", ""],
  ["poetry with its environment in the project", "poetry run pytest", "mkdir .venv"],
  ["an outside environment in which the project is not installed", "python3 -m unittest", OUTSIDE_ENVIRONMENT],
])("a copy can stand in without a sandbox for %s", async (_, check, prepare) => {
  const whyNot = await projectWith(check, prepare);
  expect(await whyNot(false)).toBeUndefined();
});
