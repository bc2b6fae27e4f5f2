import { stringify } from "yaml";
import type { Proposal } from "../../config/propose-checks.ts";
import { networkYaml } from "./network-text.ts";
import type { NetworkProposal } from "./propose-network.ts";

const SCHEMA = "https://raw.githubusercontent.com/OWNER/untilgreen/v1/loop.schema.json";

export function loopText(agent: string, proposal: Proposal | undefined, network: NetworkProposal | undefined): string {
  const setup = proposal?.setup.map(({ run }) => run).join("\n") || undefined;
  const entries = proposal?.checks.map(({ name, run, junit }) => [name, junit ? { run, junit } : run]) ?? [];
  const checks = entries.length > 0 ? Object.fromEntries(entries) : undefined;
  const keys = stringify({ agent, setup, checks }, { lineWidth: 0 });
  const exampleCheck = checks ? "" : "# checks:\n#   test: ./run-tests\n";
  return `# yaml-language-server: $schema=${SCHEMA}\n${keys}${exampleCheck}${network ? networkYaml(network) : ""}`;
}
