import { watchRepositorySettings, watchUserSettings } from "../../git/settings-watch.ts";
import { UsageError } from "../../model/errors.ts";
import type { Listener } from "../../model/events.ts";
import type { Loop } from "../../model/loop.ts";
import type { Network } from "../../model/network.ts";
import { agentEnvironment, checkEnvironment, type Environment } from "../../process/environment.ts";
import { type Launcher, launcherOf } from "../../process/run.ts";
import { listOf } from "../../text/format.ts";
import type { Checkout } from "../checkout.ts";
import { repointer } from "../copy/repoint.ts";
import { closedNetwork } from "../network/closed-network.ts";
import { enableOnHostedRunner, OWN_NETWORK, whyUnusable } from "./bubblewrap.ts";
import { gitMounts } from "./git-mounts.ts";
import { bubblewrapFor, type Layout, type Role } from "./layout.ts";
import { relocated } from "./mounts.ts";

/** Every agent, check and setup command runs through this. It owns their arguments, environment and lifetime. */
export interface Sandbox {
  /** False if bubblewrap is off or missing. */
  isolates: boolean;
  /** The path at which commands see the work tree. */
  root: string;
  /** Makes each path of the person's checkout in a text lead to that work tree. */
  repoint(text: string): string;
  /** Calls `use` with a launcher for this role, whose commands also get `variables`. */
  run<T>(role: Role, variables: Environment, use: (launcher: Launcher) => Promise<T>, extras?: Extras): Promise<T>;
  /** Ends whatever serves the sandbox from outside. */
  close(): Promise<void>;
}

/** What one agent needs to reach its model. It has no effect without bubblewrap. */
export interface Extras {
  /** URLs that stay reachable if the network is closed: the gateway's, or the provider's. A host may begin with "*.". */
  addresses?: string[];
  /** Hosts that a closed network refuses without reporting them. */
  unreported?: string[];
  /** What the agent sees in place of these files, by path. */
  files?: Record<string, string>;
}

/** Decides, before any money is spent, whether there is a sandbox and whether the round may go on without one. */
export async function ensureSandbox(
  { sandbox: mode, network }: Pick<Loop, "sandbox" | "network">,
  holdsWriteToken: boolean,
  env: Environment,
): Promise<{ usable: boolean; notice?: string }> {
  const without = (cause: string) => ({ usable: false, notice: `running without a sandbox: ${cause}` });
  if (mode === "off" && !network) return without("it is switched off");
  if (mode === "off") throw needsSandbox("it is switched off", "switch it on");
  const flags = network ? [OWN_NETWORK] : [];
  let cause = await whyUnusable(env, flags);
  if (cause && process.platform === "linux" && env.RUNNER_ENVIRONMENT === "github-hosted") {
    cause = await enableOnHostedRunner(env, flags);
  }
  if (!cause) return { usable: true };
  if (network) throw needsSandbox(cause, "run on Linux with a working bubblewrap");
  if (holdsWriteToken) {
    throw new UsageError(
      `this job holds a write token, so the agent needs a sandbox, but ${cause}; make bubblewrap work on this runner, ` +
        'use split jobs ("untilgreen init --split"), or accept the risk with "sandbox: off"',
    );
  }
  if (mode === "required") {
    throw new UsageError(`a sandbox is required, but ${cause}; make bubblewrap work here, or set "sandbox: off"`);
  }
  return without(cause);
}

const needsSandbox = (cause: string, fix: string) =>
  new UsageError(`the loop's "network" key needs the sandbox, but ${cause}; ${fix}, or remove the key`);

export function bubblewrapSandbox(
  checkout: Checkout,
  layout: Layout,
  network: Network | undefined,
  emit: Listener,
): Sandbox {
  const confine = bubblewrapFor(layout);
  const closed = network && closedNetwork(network, layout, emit);
  const onDisk = (path: string) => relocated(path, layout.root, layout.files);
  return {
    isolates: true,
    root: layout.root,
    repoint: (text) => text,
    close: async () => closed?.close(),
    async run(role, variables, use, { addresses = [], unreported = [], files } = {}) {
      const git = (await checkout.refreshDecoys(true)).flatMap(gitMounts);
      const env = environmentOf(role, layout.env, variables);
      const passage = await closed?.open(role, env, addresses, unreported);
      const confinement = { role, git, files, network: passage?.confinement };
      const launcher = launcherOf(passage?.env ?? env, (argv, cwd) => confine(argv, { ...confinement, cwd }), onDisk);
      const run: Launcher["run"] = async (command, options) => {
        const exit = await launcher.run(command, options);
        await passage?.reportRefusedPorts([options.stdout, options.stderr ?? []].flat());
        return exit;
      };
      try {
        return await use({ ...launcher, run });
      } finally {
        passage?.close();
      }
    },
  };
}

/** Runs commands as they are. In a private copy, the variables that name the checkout are made to name the copy. */
export function noSandbox(checkout: Checkout, env: Environment, baseBranch: string, emit: Listener): Sandbox {
  const { repo, original } = checkout;
  const repoint = repointer(original.root, repo.root, env);
  const notice = (text: string) => emit({ kind: "notice", text });
  const baseTip = () => repo.objects.commitId(`refs/heads/${baseBranch}`);
  return {
    isolates: false,
    root: repo.root,
    repoint,
    close: async () => {},
    async run(role, variables, use) {
      const given = Object.entries(environmentOf(role, env, variables));
      const launcher = launcherOf(Object.fromEntries(given.map(([name, value]) => [name, value && repoint(value)])));
      const changedByUser = watchUserSettings(env);
      // A command that has no decoy works on the real git folder.
      const isExposed = (await checkout.refreshDecoys(false)).length === 0;
      const restore = isExposed ? watchRepositorySettings(repo) : () => [];
      const baseBefore = isExposed && role === "agent" ? await baseTip() : undefined;
      try {
        return await use(launcher);
      } finally {
        const [undone, changed] = [restore(), changedByUser()];
        if (undone.length > 0) await notice(`put back git's settings in ${listOf(undone)}`);
        if (changed.length > 0)
          await notice(`${listOf(changed)} changed while the ${role} ran; check it if that was not you`);
        if (baseBefore && baseBefore !== (await baseTip()))
          await notice(`${baseBranch} moved while the agent ran; it was at ${baseBefore}`);
      }
    },
  };
}

function environmentOf(role: Role, env: Environment, variables: Environment): Environment {
  const allowed = role === "agent" || role === "reviewer" ? agentEnvironment(env) : checkEnvironment(env);
  return { ...allowed, ...variables };
}
