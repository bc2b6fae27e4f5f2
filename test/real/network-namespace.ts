import { toolPath } from "./tools.ts";

/** The command that runs `argv` in a network namespace with only loopback. */
export function onLoopbackOnly(argv: string[]): string[] {
  // In a new namespace loopback is down. Mapping the user to root lets anyone bring it up.
  const bringUp = ["/bin/sh", "-c", '"$0" link set lo up && exec "$@"', toolPath("ip")];
  return [toolPath("unshare"), "--map-root-user", "--net", ...bringUp, ...argv];
}
