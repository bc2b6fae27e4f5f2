import { type Agent, findAgents, programOf, refuseUnmetered, whyMissing } from "../../agents/find-agent.ts";
import { findLogin, mayUseKeychain } from "../../agents/find-login.ts";
import { localAuthor } from "../../git/history.ts";
import { gitVersion, OLDEST_GIT } from "../../git/installation.ts";
import type { Repository } from "../../git/repository.ts";
import { agentChoices, type Loop, workersOf } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { findProgram } from "../../process/find-program.ts";
import { unreachableEscalations } from "../../round/rules/escalate.ts";
import { whyUnusable } from "../../workspace/sandbox/bubblewrap.ts";
import { distinct, type Finding, ok, problem, problemFrom, unchecked, warning } from "./finding.ts";
import type { LoopHere } from "./loop-here.ts";

export async function examineGit(repo: Repository): Promise<Finding[]> {
  const [version = "0", author] = await Promise.all([gitVersion(repo), localAuthor(repo)]);
  return [
    version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0
      ? ok(`version ${version}, and the repository has a commit`)
      : problem(`version ${version} cannot merge without a work tree`, `install git ${OLDEST_GIT} or later`),
    author
      ? ok(`commits as ${author}`)
      : problem("git does not know who you are", 'set user.name and user.email with "git config --global"'),
  ];
}

export function examineAgents(loops: LoopHere[], env: Environment, folder: string): Finding[] {
  return distinct(
    loops.flatMap(({ loop, agents }) => {
      try {
        // This throws if neither the agent nor any fallback is installed.
        for (const [level, specs] of agentChoices(loop).entries()) findAgents(specs, env, folder, level === 0);
        refuseUnmetered(agents.slice(0, workersOf(loop).length), loop.limits);
        const unreachable = unreachableEscalations(loop).map((text) => warning(text, "raise limits.attempts"));
        return [...agents.flatMap((agent) => examineAgent(agent, env, folder)), ...unreachable];
      } catch (error) {
        return [problemFrom(error, "install the agent")];
      }
    }),
  );
}

function examineAgent(agent: Agent, env: Environment, folder: string): Finding[] {
  const { name, cli } = agent;
  const path = findProgram(programOf(agent), env, folder);
  if (!path && programOf(agent).includes("node_modules/")) return [unchecked(`setup has yet to install ${name}`)];
  if (!path) return [problemFrom(whyMissing(agent), "install it")];
  const installed = ok(`${name} is at ${path}`);
  if (!cli) return [installed, unchecked(`the login of ${name}, which is a command of your own`)];
  const login = findLogin(cli.provider, env);
  if (login) return [installed, ok(`${name} has a login in ${login}`), unchecked(`the key of ${name} was not tried`)];
  const fix = `set ${cli.keys[0]}, or start ${name} and log in`;
  return [
    installed,
    mayUseKeychain(cli.provider)
      ? warning(`${name} has no key, unless it is in the system's keychain, which was not looked at`, fix)
      : problem(`${name} has no key and no stored login`, fix),
  ];
}

export async function examineSandbox(loops: Loop[], env: Environment): Promise<Finding> {
  if (loops.length > 0 && loops.every(({ sandbox }) => sandbox === "off")) return unchecked("it is switched off");
  const cause = await whyUnusable(env);
  if (!cause) return ok("bubblewrap starts");
  const fix = 'install bubblewrap on Linux and allow user namespaces, or set "sandbox: off"';
  return loops.some(({ sandbox }) => sandbox === "required")
    ? problem(`a sandbox is required, but ${cause}`, fix)
    : warning(`on this machine the agent runs without a sandbox: ${cause}`, fix);
}
