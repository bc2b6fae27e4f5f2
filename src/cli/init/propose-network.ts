import { join, posix } from "node:path";
import { languageTestCommand, projectOf } from "../../config/detect-project.ts";
import { network as networkSchema } from "../../config/schema-network.ts";
import { allowEntryFor, ECOSYSTEM_HOSTS, isEcosystem } from "../../model/ecosystems.ts";
import { ECOSYSTEMS, type Network } from "../../model/network.ts";
import { filesOnDisk } from "../files-on-disk.ts";
import { startsService, toolWithUnknownHosts, urlsNeededBy } from "./ci/network-needs.ts";
import type { Ci } from "./ci/read-ci.ts";
import { FileReader } from "./file-reader.ts";
import { OTHER_MANIFESTS, SOURCE_FILES } from "./package-sources.ts";
import { findServicePorts, type ServicePorts } from "./service-ports.ts";

export interface NetworkProposal {
  key: Network;
  /** Why this key might break the project's install, as a clause. It is then written as a comment. */
  obstacle?: string;
  /** The entries of `allow` beyond the project's ecosystems, each with the first file that needs it. */
  neededBy: Map<string, string>;
  services: ServicePorts[];
  /** Why each file was skipped, by its path. */
  skipped: Map<string, string>;
}

type FromCi = Pick<Ci, "setup" | "checks" | "tools" | "services">;

interface FoundFile {
  path: string;
  ecosystem: string;
  isSettings?: true;
  urls(text: string): string[];
}

/** The `network` key for the project in `directory`, judged by its files, those of the folders above it, and its CI. */
export async function proposeNetwork(root: string, directory: string, ci?: FromCi): Promise<NetworkProposal> {
  const reader = new FileReader(root);
  const folders = foldersUpFrom(directory);
  const [own = [], ...above] = await Promise.all(folders.map((folder) => sourceFilesIn(reader, folder)));
  const ownEcosystems = [...ecosystemsOf(own), ...((await runsPytest(join(root, directory))) ? ["pypi"] : [])];
  // A monorepo's root may hold the lockfiles of other languages too, which this project does not install.
  const ecosystems = ownEcosystems.length > 0 ? ownEcosystems : ecosystemsOf(above.flat());
  const files = [...own, ...above.flat()].filter(({ ecosystem }) => ecosystems.includes(ecosystem));
  const commands = [...(ci?.setup ?? []), ...(ci?.checks ?? [])];
  const sources = [
    ...files.map(({ path, urls }) => ({ from: path, urls: reader.read(path, urls) })),
    ...commands.map(({ from, run }) => ({ from, urls: urlsNeededBy(run) })),
  ];
  const starter = ci?.tools.find(({ step }) => startsService(step));
  const { neededBy, unlistableIn } = furtherEntries(sources, ecosystems);
  const services = await findServicePorts(reader, folders, ci);
  const ports = services.flatMap((service) => ("ports" in service ? service.ports : []));
  const key = {
    allow: [...ECOSYSTEMS.filter((name) => ecosystems.includes(name)), ...neededBy.keys()],
    ports: [...new Set(ports)].sort((a, b) => a - b),
  };
  const unknown = await whatNeedsUnknownHosts(reader, directory, commands);
  const obstacles = [
    unknown && `init does not know the hosts that ${unknown} needs`,
    ecosystems.length === 0 && "init found no manifest that tells which hosts the project needs",
    unlistableIn && `${unlistableIn} names a source by an address, a local name or a variable, which cannot be listed`,
    starter && `${starter.from} starts a service whose port init cannot tell`,
    !networkSchema.safeParse({ ...key, ports: key.ports.map(String) }).success &&
      "the project has more hosts or ports than the key takes",
  ];
  const obstacle = obstacles.find((it) => typeof it === "string");
  return { key, obstacle, neededBy, services, skipped: reader.skipped };
}

/** The name of a tool or a manifest that downloads from hosts that we cannot list. */
async function whatNeedsUnknownHosts(reader: FileReader, directory: string, commands: { run: string }[]) {
  // Kotlin's plugin downloads Node, npm packages and native compilers from hosts of its own choice.
  const isMultiplatform = ["build.gradle.kts", "build.gradle", "gradle/libs.versions.toml"].some(
    (name) => reader.read(posix.join(directory, name), (text) => text.match(/\bmultiplatform\b/i) ?? []).length > 0,
  );
  const tool = commands.map(({ run }) => toolWithUnknownHosts(run)).find(Boolean);
  const manifest = (await reader.list(directory)).find((name) => OTHER_MANIFESTS.includes(name));
  return tool ?? (isMultiplatform ? "Kotlin Multiplatform" : manifest);
}

/** "a/b" gives "a/b", "a" and "". */
function foldersUpFrom(directory: string): string[] {
  return directory ? [directory, ...foldersUpFrom(directory.split("/").slice(0, -1).join("/"))] : [""];
}

async function sourceFilesIn(reader: FileReader, projectFolder: string): Promise<FoundFile[]> {
  const found: FoundFile[] = [];
  for (const [ecosystem, kinds] of Object.entries(SOURCE_FILES)) {
    for (const { name: wanted, folder: subfolder = "", isSettings, urls } of kinds) {
      const folder = posix.join(projectFolder, subfolder);
      const isWanted = (name: string) => (typeof wanted === "string" ? name === wanted : wanted.test(name));
      const names = (await reader.list(folder)).filter(isWanted);
      found.push(...names.map((name) => ({ path: posix.join(folder, name), ecosystem, isSettings, urls })));
    }
  }
  return found;
}

function ecosystemsOf(files: FoundFile[]): string[] {
  return files.filter(({ isSettings }) => !isSettings).map(({ ecosystem }) => ecosystem);
}

/** The proposed setup installs pytest, even for a project that has no manifest. */
async function runsPytest(folder: string): Promise<boolean> {
  const project = await projectOf(filesOnDisk(folder));
  return (await languageTestCommand(project).catch(() => undefined)) === "pytest";
}

/** The entries that these sources need beyond the ecosystems, and the first one with a URL that no entry allows. */
function furtherEntries(sources: { from: string; urls: string[] }[], ecosystems: string[]) {
  const covered = ecosystems.filter(isEcosystem).flatMap((name) => [name, ...ECOSYSTEM_HOSTS[name]]);
  const neededBy = new Map<string, string>();
  let unlistableIn: string | undefined;
  for (const { from, urls } of sources) {
    for (const url of urls) {
      const entry = allowEntryOf(url);
      if (!entry) unlistableIn ??= from;
      else if (!covered.includes(entry) && !neededBy.has(entry)) neededBy.set(entry, from);
    }
  }
  return { neededBy, unlistableIn };
}

/** Only the host and the port of a URL are used, never its user name, password or path. */
function allowEntryOf(url: string): string | undefined {
  // The login is removed first, since a "#" or a "?" in its password would make the user name pass for the host.
  const withoutLogin = url.replace(/\/\/[^/]*@/, "//");
  if (!URL.canParse(withoutLogin)) return undefined;
  const { protocol, hostname, port } = new URL(withoutLogin);
  // The sandbox hides ssh keys, so a git dependency can only be fetched from its host over HTTPS.
  return allowEntryFor(hostname, protocol.startsWith("http") && port ? Number(port) : 443);
}
