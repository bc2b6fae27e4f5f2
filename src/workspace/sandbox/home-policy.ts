import type { HomePolicy } from "./home.ts";
import { CLOUD_LOGINS, HOME_CACHES, HOME_INSTALLS, HOME_SECRETS, HOME_STATE } from "./places.ts";
import type { Role } from "./role.ts";

/** Tools expect to be able to create files in these folders. */
const OPEN_FOLDERS = [".cache", ".config", ".local/share", ".local/state", ".dotnet"];

/** `uvx` fails unless it can write a lock here, and `uv run` may add a Python. Setup may write to the real folders. */
const UV_FOLDERS = [".local/share/uv/tools", ".local/share/uv/python"];
export const UV_LOCK = ".lock";

/** `agentHome` are the agents' logins, and `onPath` the folders on the PATH. Both are relative to HOME. */
export function homePolicy(role: Role, agentHome: string[], onPath: string[]): HomePolicy {
  const isAgent = role === "agent" || role === "reviewer";
  const uvFolders = role === "setup" ? [] : UV_FOLDERS;
  return {
    open: [...OPEN_FOLDERS, ...uvFolders],
    writable: [
      ...HOME_CACHES,
      ...(isAgent ? agentHome : []),
      ...(role === "setup" ? [".local", ...HOME_INSTALLS] : []),
    ],
    leftOut: [
      ...HOME_SECRETS,
      ...uvFolders.map((folder) => `${folder}/${UV_LOCK}`),
      ...(isAgent ? [] : [...agentHome, ...CLOUD_LOGINS]),
    ],
    // Setup can run code that an agent wrote, which must not choose the settings or the model of a later agent.
    notFromSetup: [...HOME_STATE, ...agentHome, ...(isAgent ? CLOUD_LOGINS : [])],
    guarded: [".config", ".nuget/NuGet", ...HOME_INSTALLS, ...onPath],
    // No list can name every tool that writes to its own folder while it runs tests.
    writesToSetupFolders: role === "check",
  };
}
