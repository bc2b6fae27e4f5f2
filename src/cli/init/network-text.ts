import { stringify } from "yaml";
import { listOf, oneLine } from "../../text/format.ts";
import type { NetworkProposal } from "./propose-network.ts";

const WHAT_IT_DOES = `# The agent, setup and the checks reach only the model, these hosts and these ports on localhost.
# This needs the sandbox (Linux with bubblewrap). Without the key, the network is open.`;

const HOW_TO_USE = `# The network is open. To close it to all but the model, list what the project needs and uncomment the key.
# That needs the sandbox (Linux with bubblewrap).`;

/** The `network` key of the loop file, with its comment. */
export function networkYaml({ key: { allow, ports }, obstacle }: NetworkProposal): string {
  const list = (items: unknown[]) =>
    stringify(items, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim();
  const lines = ["network:", `  allow: ${list(allow)}`, ...(ports.length > 0 ? [`  ports: ${list(ports)}`] : [])];
  const commented = obstacle ? [HOW_TO_USE, ...lines.map((line) => `# ${line}`)] : [WHAT_IT_DOES, ...lines];
  return `${commented.join("\n")}\n`;
}

/** Says what the key allows, and which file each further host and each port came from. */
export function networkLines({ key, obstacle, neededBy, services }: NetworkProposal): string[] {
  if (obstacle) return ["The network: open"];
  const portLines = key.ports.map((port) => {
    const first = services.find((service) => "ports" in service && service.ports.includes(port));
    return { port, source: `${first?.service} in ${first?.file}` };
  });
  const sources = [...new Set(portLines.map(({ source }) => source))];
  const details = [
    ...[...neededBy].map(([entry, file]) => `${entry}, for ${file}`),
    ...sources.map((source) => {
      const ports = portLines.filter((line) => line.source === source).map(({ port }) => port);
      return `${ports.length > 1 ? "ports" : "port"} ${ports.join(", ")}, for the service ${source}`;
    }),
  ];
  const ecosystems = key.allow.filter((entry) => !neededBy.has(entry)).join(", ");
  return [
    `The network: closed, except for the model and ${ecosystems}${details.length > 0 ? ", and also:" : ""}`,
    ...details.map((detail) => `  ${oneLine(detail)}`),
  ];
}

/** What the user must still do about the key. `noSandbox` says why this machine has no sandbox, if it has none. */
export function networkSteps(proposal: NetworkProposal, loopPath: string, noSandbox: string | undefined): string[] {
  const { obstacle, services, skipped } = proposal;
  if (obstacle) {
    return [
      `The network stays open, because ${obstacle}. To close it, complete and uncomment "network" in ${loopPath}.`,
    ];
  }
  const leftOut = services.flatMap((it) => ("leftOut" in it ? [`${it.service} in ${it.file} (${it.leftOut})`] : []));
  const unread = [...skipped].map(([path, why]) => `${path} (${why})`);
  const steps = [
    leftOut.length > 0 &&
      `Left out of "network.ports": ${listOf([...new Set(leftOut)])}. If the checks need such a service, give it a fixed port and list that.`,
    unread.length > 0 && `Skipped ${listOf(unread)}. Add any host or port from there to "network".`,
    noSandbox &&
      `On this machine "untilgreen run" will refuse to start, because "network" needs the sandbox and ${noSandbox}. ` +
        `The key is meant for the workflow on GitHub. To run here, remove it from ${loopPath}, or use Linux with bubblewrap.`,
  ];
  return steps.filter((step) => typeof step === "string").map((step) => oneLine(step, 2000));
}
