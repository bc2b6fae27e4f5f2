import { canonicalHost, HIGHEST_PORT, isListableName, WEB_PORTS } from "./hosts.ts";
import { ECOSYSTEMS, type Ecosystem } from "./network.ts";

/** The hosts that each ecosystem's tools download packages from, with those that they are redirected to. */
export const ECOSYSTEM_HOSTS: Record<Ecosystem, string[]> = {
  npm: ["registry.npmjs.org", "registry.yarnpkg.com", "repo.yarnpkg.com"],
  pypi: ["pypi.org", "pypi.python.org", "files.pythonhosted.org"],
  // The module proxy redirects to Google's storage for large modules and for toolchains.
  go: ["proxy.golang.org", "sum.golang.org", "storage.googleapis.com"],
  crates: ["crates.io", "index.crates.io", "static.crates.io", "static.rust-lang.org"],
  maven: [
    ...["repo.maven.apache.org", "repo1.maven.org"],
    ...["plugins.gradle.org", "plugins-artifacts.gradle.org", "services.gradle.org", "downloads.gradle.org"],
  ],
  rubygems: ["rubygems.org", "index.rubygems.org"],
  nuget: ["api.nuget.org", "www.nuget.org", "globalcdn.nuget.org"],
  github: [
    ...["github.com", "api.github.com", "codeload.github.com"],
    ...["raw.githubusercontent.com", "objects.githubusercontent.com", "release-assets.githubusercontent.com"],
  ],
};

export const isEcosystem = (entry: string): entry is Ecosystem => ECOSYSTEMS.some((name) => name === entry);

/** The entry of `network.allow` that would allow a connection. There is none for an address or for this machine. */
export function allowEntryFor(host: string, port: number): string | undefined {
  const name = canonicalHost(host);
  if (!name || !isListableName(name) || !(port >= 1 && port <= HIGHEST_PORT)) return undefined;
  if (!WEB_PORTS.includes(port)) return `${name}:${port}`;
  const ecosystem = ECOSYSTEMS.find((ecosystem) => ECOSYSTEM_HOSTS[ecosystem].includes(name));
  // Many besides Go download from this host, so "go" would be puzzling advice.
  return name === "storage.googleapis.com" ? name : (ecosystem ?? name);
}
