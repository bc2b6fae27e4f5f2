import type { Proposal, ProposedCheck, ProposedCommand } from "../../config/propose-checks.ts";
import { oneLine } from "../../text/format.ts";
import type { LeftOut } from "./ci/find-jobs.ts";
import { networkYaml } from "./network-text.ts";
import type { NetworkProposal } from "./propose-network.ts";
import { leftOutLines } from "./source-lines.ts";
import { withSources } from "./with-sources.ts";
import { indented, yaml } from "./yaml-text.ts";

interface LoopOptions {
  agent: string;
  /** The repository that hosts untilgreen. */
  home: string;
  proposal: Proposal;
  leftOut: LeftOut[];
  network: NetworkProposal;
}

export function loopText({ agent, home, proposal: { setup, checks }, leftOut, network }: LoopOptions): string {
  const missing = leftOutLines(leftOut.filter(({ mayMatter }) => mayMatter));
  return [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${home}/v1/loop.schema.json\n`,
    yaml({ agent }),
    setupYaml(setup),
    checksYaml(checks),
    missing.length > 0 ? `# CI also has these, which init left out:\n${missing.map((it) => `#${it}\n`).join("")}` : "",
    networkYaml(network),
  ].join("");
}

function setupYaml(setup: ProposedCommand[]): string {
  const [first] = setup;
  if (!first) return "";
  if (setup.every(({ from }) => from === first.from)) {
    return `# From ${oneLine(first.from)}\n${yaml({ setup: setup.map(({ run }) => run).join("\n") })}`;
  }
  return yaml({ setup: withSources(setup, ({ run }) => `${run}\n`).trimEnd() });
}

function checksYaml(checks: ProposedCheck[]): string {
  if (checks.length === 0) return "# checks:\n#   test: ./run-tests\n";
  const entry = ({ name, run, junit, needs }: ProposedCheck) =>
    yaml({ [name]: junit || needs ? { run, needs, junit } : run });
  return `checks:\n${indented(withSources(checks, entry), 2)}`;
}
