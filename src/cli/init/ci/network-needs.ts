import type { Step } from "../tool-steps.ts";

const [NPM, PYPI, GITHUB] = ["registry.npmjs.org", "pypi.org", "github.com"];

/** Commands that download from hosts that the project's manifests need not name. */
const DOWNLOADS: [RegExp, string[]][] = [
  [/\b(npx|pnpx|bunx|(npm|pnpm|yarn|bun) (ci|i|install|add|dlx|exec))\b/, [NPM]],
  [/\b(pip[\d.]* install|pipx run)\b/, [PYPI]],
  // uv downloads Python itself from GitHub.
  [/\b(uvx|uv (run|sync|venv))\b/, [PYPI, GITHUB]],
  // A hook is a repository, whose tool may be written for Python or for Node.
  [/\b(pre-commit|prek) run\b/, [GITHUB, PYPI, NPM, "nodejs.org"]],
  [/\bgo (run|get) \S+@/, ["proxy.golang.org"]],
  [/\bgovulncheck\b/, ["vuln.go.dev"]],
  [/\b(cargo[ -](audit|deny)|bundler?[ -]audit)\b/, [GITHUB]],
  [
    /\bplaywright install\b/,
    ["cdn.playwright.dev", "playwright.download.prss.microsoft.com", "storage.googleapis.com"],
  ],
];

/** The URLs that a command of the setup or of a check needs, as far as its text shows. */
export function urlsNeededBy(command: string): string[] {
  const hosts = DOWNLOADS.flatMap(([pattern, hosts]) => (pattern.test(command) ? hosts : []));
  const fetching = command.split("\n").filter((line) => /\b(curl|wget|git|pip[\d.]*)\b/.test(line));
  const written = fetching.flatMap((line) => line.match(/\bhttps?:\/\/[^\s"'<>\\]*[\w/]/g) ?? []);
  const isOnThisMachine = (url: string) => /\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0)\b/.test(url);
  return [...hosts.map((host) => `https://${host}`), ...written.filter((url) => !isOnThisMachine(url))];
}

/** Whether the step starts a service outside `services`, so that we cannot tell its port. */
export function startsService(step: Step): boolean {
  if ("uses" in step)
    return /redis|valkey|mongo|postgres|mysql|mariadb|rabbit|elasticsearch|memcached/i.test(step.uses);
  return /\b(systemctl (re)?start|service \S+ (re)?start|init\.d\/\S+ (re)?start|docker run)\b/.test(step.run);
}

/** A package manager in the command whose hosts we do not know, and which may have no manifest at the root. */
export function toolWithUnknownHosts(command: string): string | undefined {
  return /(?:^|\s)(nix|nix-shell|devbox|bazel|bazelisk|deno|conan|conda|pixi)\s/.exec(command)?.[1];
}
