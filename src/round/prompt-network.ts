import type { Round } from "../ledger/format.ts";
import type { Loop } from "../model/loop.ts";
import { refusedHostsText } from "../report/refused-hosts.ts";

/** Tells the agent of a closed network, so that it does not spend its attempts on working around one. */
export function networkOf({ network }: Loop, round: Round): string {
  if (!network) return "";
  const allowed = [...network.allow, ...network.ports.map((port) => `localhost:${port}`)].join(", ") || "nothing";
  const rule = `It is closed for you, for setup and for the checks. The loop file allows: ${allowed}. Servers that a command starts itself on localhost work too. Only a person can allow more, so if the task needs that, ask in blocked.md.`;
  return `${rule}\n\n${refusedHostsText(round)}`;
}
