import { join } from "node:path";
import { DecoyGit } from "../../git/decoy.ts";
import type { Repository } from "../../git/repository.ts";
import { watchSettings } from "../../git/settings-watch.ts";
import { UsageError } from "../../model/errors.ts";
import type { Listener } from "../../model/events.ts";
import type { SandboxMode } from "../../model/loop.ts";
import { agentEnvironment, checkEnvironment, type Environment } from "../../process/environment.ts";
import { type Launcher, launcherOf } from "../../process/run.ts";
import { listOf } from "../../text/format.ts";
import type { Checkout } from "../checkout.ts";
import { enableOnHostedRunner, whyUnusable } from "./bubblewrap.ts";
import { bubblewrapFor, type Layout, type Role } from "./layout.ts";

/** Every agent, check and setup command runs through this. It owns their arguments, environment and lifetime. */
export interface Sandbox {
  /** False if bubblewrap is off or missing. */
  isolates: boolean;
  /** Calls `use` with a launcher for this role, whose commands run on `checkout` and also get `variables`. */
  run<T>(role: Role, checkout: Checkout, variables: Environment, use: (launcher: Launcher) => Promise<T>): Promise<T>;
}

/** Decides, before any money is spent, whether there is a sandbox and whether the round may go on without one. */
export async function ensureSandbox(
  mode: SandboxMode,
  holdsWriteToken: boolean,
  env: Environment,
): Promise<{ usable: boolean; notice?: string }> {
  const without = (cause: string) => ({ usable: false, notice: `running without a sandbox: ${cause}` });
  if (mode === "off") return without("it is switched off");
  let cause = await whyUnusable(env);
  if (cause && process.platform === "linux" && env.RUNNER_ENVIRONMENT === "github-hosted") {
    cause = await enableOnHostedRunner(env);
  }
  if (!cause) return { usable: true };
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

export async function bubblewrapSandbox(repo: Repository, layout: Layout): Promise<Sandbox> {
  const confine = bubblewrapFor(layout);
  const decoys = await DecoyGit.create(repo, join(layout.scratch, "git"));
  return {
    isolates: true,
    run(role, { branch, head }, variables, use) {
      const decoy = decoys.refresh(branch, head);
      return use(launcherOf(environmentOf(role, layout.env, variables), (argv) => confine(role, decoy, argv)));
    },
  };
}

/** Without bubblewrap a command can reach the real git folder, so git's settings are restored after it. */
export function noSandbox(repo: Repository, env: Environment, baseBranch: string, emit: Listener): Sandbox {
  const baseTip = () => repo.objects.commitId(`refs/heads/${baseBranch}`);
  return {
    isolates: false,
    async run(role, _, variables, use) {
      const restore = watchSettings(repo, env);
      const baseBefore = role === "agent" ? await baseTip() : undefined;
      try {
        return await use(launcherOf(environmentOf(role, env, variables)));
      } finally {
        const undone = restore();
        if (undone.length > 0) await emit({ kind: "notice", text: `put back git's settings in ${listOf(undone)}` });
        if (baseBefore && baseBefore !== (await baseTip())) {
          await emit({ kind: "notice", text: `${baseBranch} moved while the agent ran; it was at ${baseBefore}` });
        }
      }
    },
  };
}

function environmentOf(role: Role, env: Environment, variables: Environment): Environment {
  const allowed = role === "agent" || role === "reviewer" ? agentEnvironment(env) : checkEnvironment(env);
  return { ...allowed, ...variables };
}
