import { stringify } from "yaml";
import type { Proposal } from "../../config/propose-checks.ts";
import { networkYaml } from "./network-text.ts";
import type { NetworkProposal } from "./propose-network.ts";

const SCHEMA = "https://raw.githubusercontent.com/OWNER/untilgreen/v1/loop.schema.json";

export function loopText(agent: string, proposal: Proposal | undefined, network: NetworkProposal | undefined): string {
  const { setup, test: run, junit } = proposal ?? {};
  const checks = run && { test: junit ? { run, junit } : run };
  const keys = stringify({ agent, setup, checks }, { lineWidth: 0 });
  const exampleCheck = checks ? "" : "# checks:\n#   test: ./run-tests\n";
  return `# yaml-language-server: $schema=${SCHEMA}\n${keys}${exampleCheck}${network ? networkYaml(network) : ""}`;
}
