import { refuseEmptyKeys } from "../agents/empty-keys.ts";
import { EXPOSED_TOKEN_FIX, exposedToken, gitHubTokensIn } from "../agents/exposed-token.ts";
import { type Agent, findAgents, refuseUnmetered } from "../agents/find-agent.ts";
import { findLogin } from "../agents/find-login.ts";
import { installAgents } from "../agents/install-agent.ts";
import { withAccess } from "../agents/with-access.ts";
import type { Round } from "../ledger/format.ts";
import { type AgentSpec, agentChoices, type Loop, workersOf } from "../model/loop.ts";
import type { Environment } from "../process/environment.ts";
import type { Workers } from "../round/agent-pool.ts";
import { ensureSandbox } from "../workspace/sandbox/sandbox.ts";

/** What a round needs of the machine. */
export interface Tools {
  env: Environment;
  workers: Workers;
  reviewer?: Agent;
  sandbox: { usable: boolean; notice?: string };
  /** Set if an agent can read a GitHub token that can write. */
  warning?: string;
  /** For each CLI with a login that the gateway cannot hold, why not. */
  notices?: string[];
}

export const NO_WORKERS: Workers = { levels: [], fallbacks: [] };

export interface Machine {
  env: Environment;
  cwd: string;
  holdsWriteToken: boolean;
  /** In a job, where missing agent CLIs are installed. Without it, a person's own CLIs run as they are. */
  installInto?: string;
}

/** Finds or installs the sandbox and the agents, or throws. Only a round of work needs agents. */
export async function findTools(loop: Loop, kind: Round["kind"], machine: Machine): Promise<Tools> {
  const choices = agentChoices(loop);
  const reviewers = loop.review ? [loop.review.agent] : [];
  const needsWorker = kind === "work" && loop.skills.length > 0;
  const needsReviewer = kind === "work" && reviewers.length > 0;
  // This comes first, because even the sandbox may have to be installed.
  if (needsWorker) for (const specs of choices) refuseEmptyKeys(specs, machine.env);
  if (needsReviewer) refuseEmptyKeys(reviewers, machine.env);
  const sandbox = await ensureSandbox(loop, machine.holdsWriteToken, machine.env);
  if (!needsWorker && !needsReviewer) return { env: machine.env, workers: NO_WORKERS, sandbox };
  const env = machine.installInto
    ? await installAgents([...workersOf(loop), ...reviewers], machine.env, machine.installInto)
    : machine.env;
  const onOwnNode = !!machine.installInto;
  const find = (specs: AgentSpec[]) => {
    const found = findAgents(specs, env, machine.cwd, specs === choices[0] && !machine.installInto);
    const agents = found.map((agent) =>
      withAccess({ ...agent, onOwnNode }, loop, { isSandboxed: sandbox.usable, env, cwd: machine.cwd }),
    );
    refuseUnmetered(agents, loop.limits);
    return agents;
  };
  const found = choices.map(find);
  const workers = { levels: found.flatMap((agents) => agents.slice(0, 1)), fallbacks: found[0]?.slice(1) ?? [] };
  const reviewer = loop.review && find(reviewers)[0];
  const all = [...workers.levels, ...workers.fallbacks, ...(reviewer ? [reviewer] : [])];
  const exposed = exposedToken(all, env, writeTokensOf(machine));
  const notices = loop.gateway === "auto" ? [...new Set(all.flatMap((agent) => whyNotHeld(agent, env)))] : [];
  return { env, workers, reviewer, sandbox, notices, warning: exposed && `${exposed}; ${EXPOSED_TOKEN_FIX}` };
}

function whyNotHeld({ name, cli, access }: Agent, env: Environment): string[] {
  const isExposed = cli && access?.via === "direct" && findLogin(cli.provider, env);
  return isExposed ? [`${name} runs without the gateway and can read its login, because ${access.reason}`] : [];
}

/** The work job of split jobs has a token that only reads. A person's own token is taken to be able to write. */
function writeTokensOf({ env, holdsWriteToken, installInto }: Machine): string[] {
  return holdsWriteToken || !installInto ? gitHubTokensIn(env) : [];
}
