import { posix } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { WORKFLOWS } from "../../github/workflow.ts";
import { HIGHEST_PORT, LOWEST_PORT } from "../../model/hosts.ts";
import type { Ci } from "./ci/read-ci.ts";
import type { FileReader } from "./file-reader.ts";

const COMPOSE_FILE = /^(docker-)?compose(\.(override|test|tests|ci))?\.ya?ml$/;
const LONGEST_RANGE = 20;
/** Whoever reaches a Docker daemon can start a container outside the sandbox. */
const DOCKER_PORTS = [2375, 2376];
const ON_LOOPBACK = /^(|0\.0\.0\.0|127\.0\.0\.1|localhost|\[?::1?\]?)$/;

/** The ports that one mapping publishes on the machine, or why they are left out. */
type Published = { ports: number[] } | { leftOut: string };
export type ServicePorts = { service: string; file: string } & Published;

const text = z.union([z.string(), z.number().transform(String)]);
const longSyntax = z.object({ published: text.default(""), host_ip: text.default(""), protocol: text.default("tcp") });
/** An expression may stand in place of a list or a mapping. */
const service = z.object({ ports: z.union([z.array(z.unknown()), text.transform((it) => [it])]).catch([]) });
const withServices = z.object({ services: z.record(z.string(), service.catch({ ports: [] })) }).catch({ services: {} });
const workflow = z.object({ jobs: z.record(z.string(), withServices) }).catch({ jobs: {} });

const parseYaml = (source: string): unknown => parse(source, { logLevel: "error", merge: true });

/** The ports of the services in the workflows, in the compose files of these folders, and in those that CI starts. */
export async function findServicePorts(
  reader: FileReader,
  folders: string[],
  { services = [], tools = [] }: Partial<Pick<Ci, "services" | "tools">> = {},
): Promise<ServicePorts[]> {
  const found: ServicePorts[] = [];
  const readFolder = async (folder: string, names: RegExp, portsIn: typeof portsInWorkflow) => {
    for (const name of (await reader.list(folder)).filter((name) => names.test(name))) {
      const file = posix.join(folder, name);
      found.push(...reader.read(file, (source) => portsIn(source, file)));
    }
  };
  await readFolder(WORKFLOWS, /\.ya?ml$/, portsInWorkflow);
  for (const folder of folders) await readFolder(folder, COMPOSE_FILE, portsInComposeFile);
  const started = tools.flatMap(({ step }) =>
    "run" in step ? composeFilesIn(step.run, step["working-directory"]) : [],
  );
  for (const file of new Set(started.filter((path) => !found.some((it) => it.file === path)))) {
    found.push(...reader.read(file, (source) => portsInComposeFile(source, file)));
  }
  // Our workflow gives these services fixed ports, even where CI leaves the port to chance or to a matrix.
  const own = services.flatMap(({ name, from, settings }) =>
    (settings.ports ?? []).map((mapping) => ({
      service: name,
      file: from.replace(/, job .*/, ""),
      ...publishedBy(mapping),
    })),
  );
  return [
    ...own,
    ...found.filter(
      (it) => !own.some(({ service, file }) => it.service === service && it.file === file && "leftOut" in it),
    ),
  ];
}

function composeFilesIn(script: string, folder = ""): string[] {
  const lines = script.split("\n").filter((line) => /\bdocker[ -]compose\b/.test(line));
  const named = lines.flatMap((line) => [...line.matchAll(/ (?:-f|--file)[ =]["']?([\w./-]+\.ya?ml)/g)]);
  return named.map(([, path = ""]) => posix.join(folder, path)).filter((path) => !path.startsWith(".."));
}

function portsInWorkflow(source: string, file: string): ServicePorts[] {
  const jobs = Object.values(workflow.parse(parseYaml(source)).jobs);
  return jobs
    .flatMap(({ services }) => Object.entries(services))
    .flatMap(([service, { ports }]) => {
      // A job that runs in a container reaches its services by name, and needs no published port.
      const published = ports.length > 0 ? ports.map(publishedBy) : [{ leftOut: "it publishes no port" }];
      return published.map((it) => ({ service, file, ...it }));
    });
}

function portsInComposeFile(source: string, file: string): ServicePorts[] {
  return Object.entries(withServices.parse(parseYaml(source)).services).flatMap(([service, { ports }]) =>
    ports.map((mapping) => ({ service, file, ...publishedBy(mapping) })),
  );
}

/** Reads one entry of `ports`: "[[address:]host:]container[/protocol]", or Compose's long syntax. */
export function publishedBy(mapping: unknown): Published {
  const short = text.safeParse(mapping).data;
  const fields = short === undefined ? longSyntax.safeParse(mapping).data : fieldsOf(short);
  if (!fields) return { leftOut: "its port cannot be read" };
  if (fields.protocol.toLowerCase() !== "tcp") return { ports: [] };
  const [address, published] = [withoutVariables(fields.host_ip), withoutVariables(fields.published)];
  if (published.includes("$")) return { leftOut: "its port is an expression or a variable" };
  if (published === "" || published === "0") return { leftOut: "it gets a random port" };
  if (address !== "$" && !ON_LOOPBACK.test(address)) return { leftOut: "it does not listen on 127.0.0.1" };
  const range = /^(\d+)(?:-(\d+))?$/.exec(published);
  const [first, last] = [Number(range?.[1]), Number(range?.[2] ?? range?.[1])];
  if (!(first >= 1 && first <= last && last <= HIGHEST_PORT)) return { leftOut: "its port cannot be read" };
  if (first < LOWEST_PORT) return { leftOut: `the sandbox cannot offer port ${first}, which is below ${LOWEST_PORT}` };
  if (last - first >= LONGEST_RANGE) return { leftOut: `its range has more than ${LONGEST_RANGE} ports` };
  const ports = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  const isDocker = ports.some((port) => DOCKER_PORTS.includes(port));
  return isDocker ? { leftOut: "its port is Docker's, which leads out of the sandbox" } : { ports };
}

function fieldsOf(short: string): z.output<typeof longSyntax> {
  const [mapping = "", protocol = "tcp"] = withoutVariables(short).trim().split("/");
  const parts = mapping.split(":");
  // A variable that stands alone may hold a whole mapping.
  const published = mapping === "$" ? mapping : (parts.at(-2) ?? "");
  return { published, host_ip: parts.slice(0, -2).join(":"), protocol };
}

/** Gives each Compose variable its default. Any other variable or expression becomes a bare "$". */
function withoutVariables(value: string): string {
  return value.replace(/\$\{\w+:?-([^${}]*)\}/g, "$1").replace(/\$(\{+[^${}]*\}+|\w+)/g, "$$");
}
