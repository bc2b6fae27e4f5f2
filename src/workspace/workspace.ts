import { delimiter, dirname, join } from "node:path";
import type { Agent } from "../agents/find-agent.ts";
import { type AgentRun, runAgent } from "../agents/run-agent.ts";
import type { ActivityListener } from "../agents/watch-activity.ts";
import { refsUnder } from "../git/history.ts";
import { KEPT } from "../git/own-refs.ts";
import { literalPaths, matcherOf } from "../git/patterns.ts";
import type { Repository } from "../git/repository.ts";
import type { Environment } from "../process/environment.ts";
import { removeFolder } from "../process/remove-folder.ts";
import { listOf } from "../text/format.ts";
import { CheckRunner, type CheckSettings } from "./check-runner.ts";
import type { Checkout } from "./checkout.ts";
import { cleanUp } from "./clean-up.ts";
import { cacheFolder } from "./copy/cache.ts";
import { type AgentRoute, type Budget, withRoute } from "./gateway/agent-route.ts";
import { IgnoredFileTracker } from "./ignored-files.ts";
import type { Layout } from "./sandbox/layout.ts";
import { type IdRange, reserveIdRange } from "./sandbox/process-ids.ts";
import { bubblewrapSandbox, noSandbox, type Sandbox } from "./sandbox/sandbox.ts";
import { CLI, makeScratch, removeScratch, type Scratch } from "./scratch.ts";
import { setAside } from "./set-aside.ts";

export interface WorkspaceSettings extends CheckSettings {
  /** Usually the task's id. The record of ignored files and the refs of agents' stashes are stored under it. */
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
    /** The refs that hold the stashes and side branches which this task's agents have left. */
    readonly sideWork: string[],
    private readonly settings: WorkspaceSettings,
    private readonly ids: IdRange | undefined,
  ) {
    this.ignoredFiles = new IgnoredFileTracker(checkout.repo.root, checkout.repo.stateDir, settings.name);
    this.checks = new CheckRunner(checkout, sandbox, this.ignoredFiles, scratch, settings);
  }

  static async open(checkout: Checkout, settings: WorkspaceSettings): Promise<Workspace> {
    const { repo } = checkout;
    // A killed run may have left an agent's stashes, and its temporary folders.
    const prefix = sideWorkPrefix(settings);
    await checkout.keepSideWork(prefix);
    await cleanUp(settings.emit, () => removeRoundFolders(repo));
    const sideWork = (await refsUnder(repo, prefix)).map((name) => prefix + name);
    const scratch = makeScratch(repo.stateDir);
    const mayHaveNeighbours = settings.useBubblewrap && repo !== checkout.original;
    const ids = mayHaveNeighbours ? reserveIdRange(join(cacheFolder(), "process-ids")) : undefined;
    const layout = { ...layoutOf(checkout, scratch, settings), skippedIds: ids?.skip };
    const sandbox = settings.useBubblewrap
      ? bubblewrapSandbox(checkout, layout, settings.loop.network, settings.emit)
      : noSandbox(checkout, settings.env, settings.baseBranch, settings.emit);
    return new Workspace(checkout, scratch, sandbox, sideWork, settings, ids);
  }

  /** Runs an agent with the held-out files out of its sight. The caller has filled `scratch.loop`, its LOOP_DIR. */
  async runAgent(role: "agent" | "reviewer", agent: Agent, prompt: string, budget: Budget): Promise<AgentRun> {
    const { loop, directory, env, signal, variables } = this.settings;
    const { checkout, scratch } = this;
    const patterns = loop.checks.flatMap(({ heldOut, junit = [] }) => (heldOut ? [...heldOut, ...junit] : []));
    const paths = patterns.length > 0 ? await checkout.workTree.allPaths() : [];
    const heldOut = paths.filter(matcherOf(patterns, directory));
    const agentEnv = { ...variables(), LOOP_DIR: scratch.loop, PATH: [scratch.bin, env.PATH].join(delimiter) };
    const request = {
      prompt,
      cwd: join(this.sandbox.root, directory),
      loopDir: scratch.loop,
      outputDir: scratch.root,
      timeoutMs: loop.limits.attemptMs,
      readOnly: role === "reviewer",
      isNetworkClosed: !!loop.network,
      // claude refuses a cap of 0.
      budgetUsd: Math.max(0.01, budget.allowance.usd),
      signal,
    };
    const onActivity: ActivityListener = (news) =>
      this.settings.emit({ kind: "agent-activity", role, agent: agent.name, ...news });
    const runOn = ({ env: changes, arguments: lastArguments, gateway, ...extras }: AgentRoute) =>
      this.sandbox.run(
        role,
        { ...agentEnv, ...changes },
        (launcher) => runAgent(agent, { ...request, launcher, gateway, lastArguments, onActivity }),
        { ...extras, unreported: agent.cli?.ownHosts },
      );
    const run = () => withRoute(agent, env, budget, runOn);
    const result = await this.ignoredFiles.whileAgentRuns(() => setAside(checkout, heldOut, run));
    const kept = await checkout.keepSideWork(sideWorkPrefix(this.settings));
    this.sideWork.push(...kept);
    if (kept.length > 0)
      await this.settings.emit({ kind: "notice", text: `saved the agent's stashes and branches as ${listOf(kept)}` });
    return result;
  }

  /** Never throws. */
  async close(): Promise<void> {
    const { repo, original } = this.checkout;
    await cleanUp(this.settings.emit, () => this.sandbox.close());
    await cleanUp(this.settings.emit, () => this.ignoredFiles.close());
    await cleanUp(this.settings.emit, () => this.ids?.release());
    await cleanUp(this.settings.emit, () => removeRoundFolders(repo));
    // In a private copy it stays, so that the next round's setup has less to do.
    if (repo === original) await cleanUp(this.settings.emit, () => removeFolder(setupHomeOf(repo)));
  }
}

const sideWorkPrefix = ({ name }: WorkspaceSettings) => `${KEPT}${name}/`;

// These are not in the round's scratch folder, because /tmp is often memory, and a browser or a module cache is large.
const homesOf = (repo: Repository) => join(repo.stateDir, "homes");
const setupHomeOf = (repo: Repository) => join(repo.stateDir, "setup-home");

async function removeRoundFolders(repo: Repository): Promise<void> {
  await removeScratch(repo.stateDir);
  await removeFolder(homesOf(repo));
}

function layoutOf({ repo, original }: Checkout, scratch: Scratch, settings: WorkspaceSettings): Layout {
  const { loop, directory, agents, env } = settings;
  return {
    root: original.root,
    files: repo.root,
    privateFolders: [repo.commonDir, cacheFolder()],
    homes: homesOf(repo),
    setupHome: setupHomeOf(repo),
    scratch: scratch.root,
    loopDir: scratch.loop,
    binDir: scratch.bin,
    checkCache: scratch.cache,
    ownCode: [dirname(CLI)],
    readOnly: [".github/workflows", ".github/actions", ...literalPaths(loop.protect, directory)],
    agentHome: agents.flatMap((agent) => agent.cli?.home ?? []),
    env,
  };
}
