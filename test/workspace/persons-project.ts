import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loopedProject } from "../support/looped-project.ts";
import { type Files, until } from "../support/scratch.ts";

export const SANDBOX_MODES = ["required", "off"];
export const TASK = "Make it forty-two";
export const BRANCH = "loop/make-it-forty-two";
/** In an agent's script: waits there until the test has acted. */
export const PAUSE = 'touch "$HERE/paused"; while [ -d "$HERE" ] && [ ! -e "$HERE/go" ]; do sleep 0.05; done';
/** Makes the branch "other", which conflicts with main. */
export const DIVERGE = `git switch -qc other; echo theirs > notes.txt; git commit -qam Theirs
  git switch -q main; echo ours > notes.txt; git commit -qam Ours`;

export interface ProjectOptions {
  sandbox?: string;
  /** A command that must succeed too, before the answer is checked. */
  check?: string;
  loop?: object;
  files?: Files;
  env?: Record<string, string>;
  commit?: boolean;
}

/** The answer project in a checkout that a person works in too. A round gets one attempt for each of round 1's steps. */
export function personsProject(steps: Record<string, string>, options: ProjectOptions = {}) {
  const { sandbox = "required", check, loop, files, env, commit } = options;
  const checks = { test: check ? `${check} && ./test.sh` : "./test.sh" };
  const attempts = Object.keys(steps).filter((id) => !id.startsWith("2.")).length;
  const { project, agent, run } = loopedProject(
    steps,
    { sandbox, checks, limits: { attempts }, ...loop },
    { ".gitignore": ".env\n.venv/\ndata/\nnode_modules/\n", "notes.txt": "notes\n", ...files },
    { env, commit },
  );
  const copiesFolder = join(project.env.HOME, ".cache/untilgreen/workspaces");
  const untilPaused = () => until(() => existsSync(join(agent.folder, "paused")));
  const goOn = () => writeFileSync(join(agent.folder, "go"), "");

  return {
    ...project,
    agent,
    run,
    /** The folder that holds the checkout. */
    base: dirname(project.dir),
    /** Runs a script as the person. It throws if any command fails. */
    sh: (script: string) =>
      execFileSync("sh", ["-ec", script], {
        cwd: project.dir,
        env: project.env,
        encoding: "utf8",
        stdio: "pipe",
      }).trim(),
    has: (path: string) => existsSync(join(project.dir, path)),
    /** The paths that the task's commits have changed. */
    committed: () => project.git("diff", "--name-only", "main", BRANCH).split("\n").filter(Boolean),
    keptRefs: () =>
      project.git("for-each-ref", "--format=%(refname)", "refs/untilgreen/kept").split("\n").filter(Boolean),
    /** The folders of all private copies. */
    copies: () => (existsSync(copiesFolder) ? readdirSync(copiesFolder).map((name) => join(copiesFolder, name)) : []),

    /** Runs the task, and calls `act` while the agent is at its PAUSE. */
    async runWhile(act: () => unknown) {
      const running = run();
      await Promise.race([untilPaused(), running]);
      try {
        await act();
      } finally {
        goOn();
      }
      return running;
    },

    /** Starts the task, and kills it while the agent is at its PAUSE. */
    async runAndKill(...flags: string[]) {
      const { child, done } = project.start("run", TASK, ...flags);
      await untilPaused();
      child.kill("SIGKILL");
      goOn();
      await done;
    },
  };
}

export type PersonsProject = ReturnType<typeof personsProject>;
