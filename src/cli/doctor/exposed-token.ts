import { devNull } from "node:os";
import { EXPOSED_TOKEN_FIX, exposedToken, gitHubTokensIn } from "../../agents/exposed-token.ts";
import { agentFor } from "../../agents/find-agent.ts";
import { withAccess } from "../../agents/with-access.ts";
import { type AgentSpec, type Loop, PROVIDERS } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { distinct, type Finding, warning } from "./finding.ts";
import { type LoopHere, specsOf } from "./loop-here.ts";
import type { Inputs, Job, Workflow } from "./read-workflow.ts";

const JOB_TOKEN = "github.token";
/** These permissions give no right to change the repository. */
const HARMLESS = ["copilot-requests", "id-token"];

export function examineLocalToken({ agents }: LoopHere, env: Environment): Finding[] {
  const text = exposedToken(agents, env, gitHubTokensIn(env));
  return text ? [warning(text, EXPOSED_TOKEN_FIX)] : [];
}

/** Applies the same rule to the workflow. The expression that names a token stands in for its value. */
export function examineWorkflowToken(workflow: Workflow, loops: Loop[]): Finding[] {
  const ours = Object.entries(workflow.jobs).flatMap(([id, job]) =>
    job.steps
      .filter(({ isOurs }) => isOurs)
      .map((step) => ({ id, job, inputs: step.with as Inputs, env: { ...workflow.env, ...job.env, ...step.env } })),
  );
  const ownTokens = ours
    .filter(({ inputs }) => !["work", "verify"].includes(inputs.phase ?? ""))
    .flatMap(({ inputs, env }) => tokensNamedBy(inputs.token ?? "", env))
    .filter((token) => token !== JOB_TOKEN);
  const findings = ours
    .filter(({ inputs }) => (inputs.phase ?? "work") === "work")
    .flatMap(({ id, job, inputs, env: written }) => {
      const writeTokens = [...ownTokens, ...(mayWrite(job.permissions ?? workflow.permissions) ? [JOB_TOKEN] : [])];
      const values = Object.entries(written).map(([name, value]) => {
        return [name, tokensNamedBy(value, written).find((token) => writeTokens.includes(token)) ?? value];
      });
      // The CLIs and the logins of this machine say nothing about a runner.
      const env: Environment = { ...Object.fromEntries(values), HOME: devNull, PATH: devNull };
      return loops.flatMap((loop) => {
        const isSandboxed = (inputs.sandbox?.toLowerCase() ?? loop.sandbox) !== "off";
        const agents = specsIn(loop, inputs).map((spec) =>
          withAccess(agentFor(spec, env), loop, { isSandboxed, env, cwd: devNull }),
        );
        const text = exposedToken(agents, env, writeTokens);
        return text ? [warning(`in the job ${id}, ${text}`, EXPOSED_TOKEN_FIX)] : [];
      });
    });
  return distinct(findings);
}

/** Without `permissions`, the repository's default applies, which may be to write. */
function mayWrite(granted: Job["permissions"]): boolean {
  if (typeof granted !== "object") return granted !== "read-all";
  return Object.entries(granted).some(([name, level]) => level === "write" && !HARMLESS.includes(name));
}

/** The secrets and the steps' outputs that a value refers to, directly or through `env`, in one spelling. */
function tokensNamedBy(value: string, env: Inputs): string[] {
  const expanded = value.replace(/\benv\.(\w+)/g, (_, name: string) => env[name] ?? "");
  // GitHub ignores letter case in an expression, and reads a['b'] as a.b.
  const plain = expanded.toLowerCase().replace(/\['([\w-]+)'\]/g, ".$1");
  const names = plain.match(/\b(github\.token|secrets\.\w+|(steps|needs)\.[\w-]+\.outputs\.[\w-]+)/g) ?? [];
  return names.map((name) => (name === "secrets.github_token" ? JOB_TOKEN : name));
}

/** The inputs `agent` and `agent-command` replace the loop's own agent. */
function specsIn(loop: Loop, inputs: Inputs): AgentSpec[] {
  const [own = loop.agent, ...others] = specsOf(loop);
  const provider = PROVIDERS.find((name) => name === inputs.agent?.toLowerCase());
  if (inputs["agent-command"]) return [{ kind: "command", argv: ["the agent"], promptVia: "argument" }, ...others];
  return [provider ? { kind: "cli", provider } : own, ...others];
}
