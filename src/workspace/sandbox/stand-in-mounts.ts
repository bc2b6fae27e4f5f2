import { join, relative } from "node:path";
import { type HomePolicy, homeMounts } from "./home.ts";
import { homePolicy, UV_LOCK } from "./home-policy.ts";
import type { Mount } from "./mounts.ts";
import type { Role } from "./role.ts";

/** The folders that get a stand-in: HOME, DOTNET_CLI_HOME and UV_TOOL_DIR. */
export type ReplacedFolders = Record<"home" | "dotnet" | "uvTools", string | undefined>;

interface StandInLayout {
  homes: string;
  setupHome: string;
  agentHome: string[];
}

/** Mounts a role's stand-ins. Setup has its own, the checks share one, and the agent and the reviewer another. */
export function standInMounts(
  role: Role,
  replaced: ReplacedFolders,
  layout: StandInLayout,
  pathFolders: string[],
  agentFiles?: Pick<HomePolicy, "shown" | "isCopied">,
): Mount[] {
  return Object.entries(replaced).flatMap(([name, home]) => {
    // Setup fills the real tool folder. The other roles need a stand-in only for the lock that `uvx` writes.
    if (!home || (name === "uvTools" && role === "setup")) return [];
    const setupHome = join(layout.setupHome, name);
    const standIn = role === "setup" ? setupHome : join(layout.homes, role === "check" ? "check" : "agent", name);
    const onPath = pathFolders.flatMap((path) => (path.startsWith(`${home}/`) ? [relative(home, path)] : []));
    const policy = { ...homePolicy(role, layout.agentHome, onPath), ...(name === "home" && agentFiles) };
    return homeMounts({ home, standIn, setupHome }, name === "uvTools" ? { ...policy, leftOut: [UV_LOCK] } : policy);
  });
}
