import { existsSync } from "node:fs";
import { join } from "node:path";
import * as shlex from "shlex";
import { UsageError } from "../../model/errors.ts";
import type { Layout } from "../sandbox/layout.ts";
import { realPath } from "../sandbox/mounts.ts";
import { READY } from "./wire.ts";

const FAILED = 'untilgreen: the relay for the closed network did not start; report this, or remove the "network" key';

/**
 * Returns a function that gives the start of a command line. That starts the relay, waits until it listens, and then
 * becomes the rest of the line. So the command keeps its input, its signals and its exit code.
 */
export function relayStarter(
  socketFolder: string,
  { ownCode, env }: Layout,
): (token: string, ports: number[]) => string[] {
  const bundle = ownCode.map((folder) => join(folder, "relay.js")).find((path) => existsSync(path));
  if (!bundle) throw new UsageError(`relay.js is missing from ${ownCode.join(" and ")}; install untilgreen again`);
  // The relay gets none of the project's variables, such as NODE_OPTIONS. Our Node may need its libraries, though.
  const libraries = env.LD_LIBRARY_PATH ? [`LD_LIBRARY_PATH=${env.LD_LIBRARY_PATH}`] : [];
  const program = ["/usr/bin/env", "-i", ...libraries, process.execPath, realPath(bundle) ?? bundle];
  // Unlike dash, bash passes on variables with unusual names. With -p it does not run BASH_ENV.
  const bash = realPath("/bin/bash");
  const shell = bash ? [bash, "-p"] : ["/bin/sh"];

  return (token, ports) => {
    const relay = shlex.join([...program, token, ...ports.map(String)]);
    // From inside its folder the socket has a short path. A Unix socket's may have only 107 bytes.
    const start = `cd ${shlex.quote(socketFolder)} && exec ${relay} </dev/null &`;
    const script = `[ "$(${start})" = ${READY} ] || { echo ${shlex.quote(FAILED)} >&2; exit 126; }; exec "$@"`;
    return [...shell, "-c", script, "sh"];
  };
}
