import { stringify } from "yaml";
import type { Proposal } from "../../config/propose-checks.ts";

const SCHEMA = "https://raw.githubusercontent.com/OWNER/untilgreen/v1/loop.schema.json";

export function loopText(agent: string, proposal: Proposal | undefined): string {
  const { setup, test: run, junit } = proposal ?? {};
  const checks = run && { test: junit ? { run, junit } : run };
  const keys = stringify({ agent, setup, checks }, { lineWidth: 0 });
  return `# yaml-language-server: $schema=${SCHEMA}\n${keys}${checks ? "" : "# checks:\n#   test: ./run-tests\n"}`;
}
