import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import {
  binFolder,
  findTool,
  installedMarker,
  installFolder,
  type PinnedName,
  type PinnedTool,
  pinnedTools,
  programName,
  systemRunners,
  systemTools,
  type ToolName,
} from "./tools.ts";

async function run(program: string, args: string[], whenMissing: string, cwd = "."): Promise<void> {
  const result = await execa(program, args, { cwd, all: true, stdin: "ignore", reject: false });
  if (result.code === "ENOENT") throw new Error(`${program} was not found; ${whenMissing}`);
  if (result.failed) throw new Error(`${result.all}\n${result.shortMessage}`);
}

const installers: Record<PinnedTool["from"], (tool: PinnedTool, folder: string) => Promise<void>> = {
  "conda-forge": (tool, folder) =>
    run(
      "micromamba",
      ["create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", `${tool.package}==${tool.version}`],
      `it installs ${tool.package} from conda-forge. Get it with "brew install micromamba", with ` +
        `"conda install -c conda-forge micromamba", or as the Mamba project's installation guide says, and put it on PATH`,
    ),

  npm: (tool, folder) => {
    mkdirSync(folder, { recursive: true });
    // Node, claude and opencode put their binary in place with an install script, which npm 11 runs only if allowed.
    const manifest = { dependencies: { [tool.package]: tool.version }, allowScripts: { [tool.package]: true } };
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
    return run("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund"], "install Node.js with npm", folder);
  },
};

async function installPinned(name: PinnedName): Promise<void> {
  const tool = pinnedTools[name];
  console.log(`Installing ${tool.package} ${tool.version} from ${tool.from}`);
  rmSync(installFolder(name), { recursive: true, force: true });
  await installers[tool.from](tool, installFolder(name));
  if (!existsSync(join(binFolder(name), programName(name)))) {
    throw new Error(
      `${tool.package} has no program named ${programName(name)}; correct its line in test/real/tools.ts`,
    );
  }
  writeFileSync(installedMarker(name), "");
}

async function installFromDebian(packages: string[]): Promise<void> {
  console.log(`Installing ${packages.join(", ")} with apt-get`);
  const byHand = `install ${packages.join(" and ")} with your system's package manager`;
  for (const args of [["update"], ["install", "-y", "--no-install-recommends", ...packages]]) {
    if (process.getuid?.() === 0) await run("apt-get", args, byHand);
    else await run("sudo", ["apt-get", ...args], byHand);
  }
}

async function installForTests(): Promise<void> {
  if (process.platform !== "linux") throw new Error("these tests need Linux's namespaces; run them on Linux");
  const systemOnly = process.argv.includes("--system-only");
  const missing = [
    ...Object.entries(systemTools).filter(([name]) => !findTool(name as ToolName)),
    ...Object.entries(systemOnly ? {} : systemRunners).filter(([path]) => !existsSync(path)),
  ];
  const pinned = systemOnly ? [] : (Object.keys(pinnedTools) as PinnedName[]).filter((name) => !findTool(name));
  // Each package manager locks its own cache, so the three run side by side, with one package at a time.
  await Promise.all([
    missing.length > 0 && installFromDebian(missing.map(([, debianPackage]) => debianPackage)),
    ...Object.keys(installers).map(async (source) => {
      for (const name of pinned) if (pinnedTools[name].from === source) await installPinned(name);
    }),
  ]);
}

try {
  // The demo under act needs nothing else, and is not limited to Linux.
  await (process.argv.includes("--act-only") ? installPinned("act") : installForTests());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
