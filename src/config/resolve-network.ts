import { UsageError } from "../model/errors.ts";
import type { SandboxMode } from "../model/loop.ts";
import type { Network } from "../model/network.ts";
import type { FoundLoop } from "./find-loop-file.ts";

export function resolveNetwork({ file, locate }: FoundLoop, sandbox: SandboxMode): Network | undefined {
  if (file.network === undefined) return undefined;
  if (sandbox === "off") {
    const setting = file.sandbox === "off" ? `"sandbox: off" (${locate(["sandbox"])})` : "the sandbox flag or input";
    throw new UsageError(
      `${locate(["network"])}: only the sandbox can close the network, but it is switched off; remove ${setting}, or the "network" key`,
    );
  }
  return { allow: file.network?.allow ?? [], ports: file.network?.ports ?? [] };
}
