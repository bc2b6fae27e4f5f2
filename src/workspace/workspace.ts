import { delimiter, dirname, join } from "node:path";
import type { Agent } from "../agents/find-agent.ts";
import { type AgentRun, runAgent } from "../agents/run-agent.ts";
import { literalPaths, matcherOf } from "../git/patterns.ts";
import type { Repository } from "../git/repository.ts";
import type { Environment } from "../process/environment.ts";
import { CheckRunner, type CheckSettings } from "./check-runner.ts";
import type { Checkout } from "./checkout.ts";
import { IgnoredFileTracker } from "./ignored-files.ts";
import type { Layout } from "./sandbox/layout.ts";
import { bubblewrapSandbox, noSandbox, type Sandbox } from "./sandbox/sandbox.ts";
import { CLI, makeScratch, removeScratch, type Scratch } from "./scratch.ts";
import { setAside } from "./set-aside.ts";

export interface WorkspaceSettings extends CheckSettings {
  /** Names the record of ignored files, which outlasts the workspace. */
  name: string;
  baseBranch: string;
  env: Environment;
  useBubblewrap: boolean;
  /** The agents that may run here, whose logins the sandbox must show. */
  agents: Agent[];
}

/** A checkout in which agents and checks run, in a sandbox. It knows nothing of ledgers, tasks or GitHub. */
export class Workspace {
  readonly checks: CheckRunner;
  readonly ignoredFiles: IgnoredFileTracker;

  private constructor(
    readonly checkout: Checkout,
    readonly scratch: Scratch,
    readonly sandbox: Sandbox,
    private readonly settings: WorkspaceSettings,
  ) {
    this.ignoredFiles = new IgnoredFileTracker(checkout.repo.root, checkout.repo.stateDir, settings.name);
    this.checks = new CheckRunner(checkout, sandbox, this.ignoredFiles, scratch, settings);
  }

  static async open(checkout: Checkout, settings: WorkspaceSettings): Promise<Workspace> {
    const { repo } = checkout;
    removeScratch(repo.stateDir);
    const scratch = makeScratch(repo.stateDir);
    const sandbox = settings.useBubblewrap
      ? await bubblewrapSandbox(repo, layoutOf(repo, scratch, settings))
      : noSandbox(repo, settings.env, settings.baseBranch, settings.emit);
    return new Workspace(checkout, scratch, sandbox, settings);
  }

  /** Runs an agent with the held-out files out of its sight. The caller has filled `scratch.loop`, its LOOP_DIR. */
  async runAgent(role: "agent" | "reviewer", agent: Agent, prompt: string, budgetUsd: number): Promise<AgentRun> {
    const { loop, directory, env, signal, variables } = this.settings;
    const { checkout, scratch } = this;
    const patterns = loop.checks.flatMap(({ heldOut = [] }) => heldOut);
    const paths = patterns.length > 0 ? await checkout.workTree.allPaths() : [];
    const heldOut = paths.filter(matcherOf(patterns, directory));
    const agentEnv = { ...variables(), LOOP_DIR: scratch.loop, PATH: [scratch.bin, env.PATH].join(delimiter) };
    const request = {
      prompt,
      cwd: join(checkout.repo.root, directory),
      loopDir: scratch.loop,
      outputDir: scratch.root,
      timeoutMs: loop.limits.attemptMs,
      readOnly: role === "reviewer",
      budgetUsd,
      signal,
    };
    const run = () =>
      this.sandbox.run(role, checkout, agentEnv, (launcher) => runAgent(agent, { ...request, launcher }));
    return this.ignoredFiles.whileAgentRuns(() => setAside(checkout.repo, heldOut, run));
  }

  close(): void {
    this.ignoredFiles.close();
    removeScratch(this.checkout.repo.stateDir);
  }
}

function layoutOf(repo: Repository, scratch: Scratch, { loop, directory, agents, env }: WorkspaceSettings): Layout {
  const protectedPaths = [".github/workflows", ".github/actions", ...literalPaths(loop.protect, directory)];
  return {
    root: repo.root,
    gitDir: repo.gitDir,
    commonDir: repo.commonDir,
    scratch: scratch.root,
    loopDir: scratch.loop,
    binDir: scratch.bin,
    checkCache: scratch.cache,
    ownCode: [dirname(CLI)],
    readOnly: protectedPaths.map((path) => join(repo.root, path)),
    agentHome: agents.flatMap((agent) => agent.cli?.home ?? []),
    env,
  };
}
