import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { findProgram } from "../src/process/find-program.ts";
import { onLoopbackOnly } from "../test/real/network-namespace.ts";
import { findTool, pinnedTools, toolPath } from "../test/real/tools.ts";

/** The path of act: the tests' pinned copy, or else the user's own, or else a copy that is installed now. */
export async function findOrInstallAct(): Promise<string> {
  const found = findTool("act") ?? findProgram("act", process.env);
  if (found) return found;
  if (!findProgram("micromamba", process.env)) {
    throw new Error(
      `This demo needs act (https://github.com/nektos/act), and is tested with version ${pinnedTools.act.version}.\n` +
        'Put act on your PATH, for example with "brew install act". It needs no Docker here.\n' +
        "Or put micromamba on your PATH, and the demo installs act into .cache/ by itself.\n" +
        '"npm start" shows the same pull request without act.',
    );
  }
  const installer = fileURLToPath(new URL("../test/real/install.ts", import.meta.url));
  const { failed } = await execa(process.execPath, [...process.execArgv, installer, "--act-only"], {
    stdio: "inherit",
    reject: false,
  });
  if (failed)
    throw new Error("act could not be installed; the lines above say why. You can also put act on your PATH.");
  return toolPath("act");
}

export function hasOnlyLoopback(): boolean {
  return Object.keys(networkInterfaces()).every((name) => name === "lo");
}

/** That takes Linux, the programs unshare and ip, and permission to make a user namespace. */
export async function canCloseNetwork(): Promise<boolean> {
  if (!findTool("unshare") || !findTool("ip")) return false;
  return !(await execa({ reject: false })`${onLoopbackOnly(["true"])}`).failed;
}

/** Starts the demo again where only loopback exists, so that act cannot call out. Returns its exit code. */
export async function restartOnLoopback(): Promise<number> {
  const command = onLoopbackOnly([process.execPath, ...process.execArgv, ...process.argv.slice(1)]);
  const { exitCode } = await execa({ stdio: "inherit", reject: false })`${command}`;
  return exitCode ?? 1;
}
