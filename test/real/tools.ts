import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface PinnedTool {
  from: "conda-forge" | "npm";
  package: string;
  version: string;
  /** The folder of its program, if that is not the usual one. */
  bin?: string;
  /** The name of its program, if the tool is pinned in several versions. */
  program?: string;
}

/** By the name of the program. To add one, add a line. */
export const pinnedTools = {
  act: { from: "conda-forge", package: "act", version: "0.2.87" },
  actionlint: { from: "conda-forge", package: "actionlint", version: "1.7.12" },
  zizmor: { from: "conda-forge", package: "zizmor", version: "1.23.1" },
  node: { from: "npm", package: "node", version: "24.21.0" },
  npm: { from: "npm", package: "npm", version: "11.19.1" },
  npm10: { from: "npm", package: "npm", version: "10.9.11", program: "npm" },
  npm12: { from: "npm", package: "npm", version: "12.2.3", program: "npm" },
  claude: { from: "npm", package: "@anthropic-ai/claude-code", version: "2.1.358" },
  codex: { from: "npm", package: "@openai/codex", version: "0.177.3" },
  gemini: { from: "npm", package: "@google/gemini-cli", version: "0.72.0" },
  opencode: { from: "npm", package: "opencode-ai", version: "1.19.5" },
  copilot: { from: "npm", package: "@github/copilot", version: "1.0.102" },
  jest: { from: "npm", package: "jest", version: "30.5.2" },
  eslint: { from: "npm", package: "eslint", version: "10.17.0" },
  pytest: { from: "conda-forge", package: "pytest", version: "9.1.1" },
  uv: { from: "conda-forge", package: "uv", version: "0.12.21" },
  git: { from: "conda-forge", package: "git", version: "2.55.0" },
  go: { from: "conda-forge", package: "go-nocgo", version: "1.26.3" },
  cargo: { from: "conda-forge", package: "rust", version: "1.96.0" },
  mocha: { from: "npm", package: "mocha", version: "12.0.3" },
  c8: { from: "npm", package: "c8", version: "12.0.0" },
  ava: { from: "npm", package: "ava", version: "8.6.0" },
  bun: { from: "npm", package: "bun", version: "1.5.0" },
  playwright: { from: "npm", package: "@playwright/test", version: "1.66.1" },
  pnpm: { from: "npm", package: "pnpm", version: "12.30.1" },
  turbo: { from: "npm", package: "turbo", version: "2.11.14" },
  nx: { from: "npm", package: "nx", version: "24.1.1" },
  "cargo-nextest": { from: "conda-forge", package: "cargo-nextest", version: "0.9.132" },
  gradle: { from: "conda-forge", package: "gradle", version: "9.3.1" },
  dotnet: { from: "conda-forge", package: "dotnet-sdk", version: "10.0.401", bin: "lib/dotnet" },
  ruff: { from: "conda-forge", package: "ruff", version: "0.16.9" },
  mypy: { from: "conda-forge", package: "mypy", version: "2.3.0" },
} satisfies Record<string, PinnedTool>;

/** The Debian package of each program that is taken from the system. */
export const systemTools = {
  ip: "iproute2",
  unshare: "util-linux",
  bwrap: "bubblewrap",
  curl: "curl",
  gcc: "gcc",
  make: "make",
  python3: "python3",
  "git-lfs": "git-lfs",
};

/** The test runners and libraries that only `npm run test:real` needs: a file of each, and its Debian package. */
export const systemRunners = {
  "/usr/bin/ctest": "cmake",
  "/usr/bin/javac": "default-jdk-headless",
  "/usr/bin/mvn": "maven",
  "/usr/bin/phpunit": "phpunit",
  "/usr/bin/rspec": "ruby-rspec",
  "/usr/share/java/junit4.jar": "junit4",
  "/usr/share/java/junit-jupiter-api.jar": "junit5",
  "/usr/share/maven-repo/org/apache/maven/plugins/maven-compiler-plugin": "libmaven-compiler-plugin-java",
  "/usr/share/maven-repo/org/apache/maven/plugins/maven-resources-plugin": "libmaven-resources-plugin-java",
  "/usr/share/maven-repo/org/apache/maven/plugins/maven-surefire-plugin": "libsurefire-java",
};

export type PinnedName = keyof typeof pinnedTools;
export type ToolName = PinnedName | keyof typeof systemTools;

const cache = fileURLToPath(new URL("../../.cache/tools", import.meta.url));
const systemFolders = ["/usr/bin", "/bin", "/usr/sbin", "/sbin"];

/** The version is in the folder's name, so that a changed pin can never find the old copy. */
export function installFolder(name: PinnedName): string {
  return join(cache, `${name}-${pinnedTools[name].version}`);
}

/** Written last, so that an interrupted install counts as none. */
export function installedMarker(name: PinnedName): string {
  return join(installFolder(name), ".installed");
}

export function binFolder(name: PinnedName): string {
  const { from, bin }: PinnedTool = pinnedTools[name];
  return join(installFolder(name), bin ?? (from === "npm" ? "node_modules/.bin" : "bin"));
}

export function programName(name: PinnedName): string {
  const { program }: PinnedTool = pinnedTools[name];
  return program ?? name;
}

function isPinned(name: ToolName): name is PinnedName {
  return name in pinnedTools;
}

export function findTool(name: ToolName): string | undefined {
  if (isPinned(name) && !existsSync(installedMarker(name))) return undefined;
  const paths = isPinned(name)
    ? [join(binFolder(name), programName(name))]
    : systemFolders.map((folder) => join(folder, name));
  return paths.find((path) => existsSync(path));
}

/** The full path of a tool. PATH is never searched, so a test cannot pick up the user's own agent. */
export function toolPath(name: ToolName): string {
  const path = findTool(name);
  if (!path) throw new Error(`${name} is not installed; run the tests with "npm run test:real", which installs it`);
  return path;
}

/** A PATH that finds Node 24 and npm, then the given pinned tools, then the system's own programs. */
export function pathWith(...names: PinnedName[]): string {
  const pinned = (["node", "npm", ...names] as const).map((name) => join(toolPath(name), ".."));
  return [...pinned, ...systemFolders].join(delimiter);
}
