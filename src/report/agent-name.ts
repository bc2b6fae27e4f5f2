/** An agent as people read it: "claude", or "claude (opus)" if its model was named. */
export function agentName({ agent, model }: { agent: string; model?: string }): string {
  return model ? `${agent} (${model})` : agent;
}
