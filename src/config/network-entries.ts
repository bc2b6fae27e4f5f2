import { isEcosystem } from "../model/ecosystems.ts";
import { canonicalHost, HIGHEST_PORT, isAddress, isListableName, isLoopback, LOWEST_PORT } from "../model/hosts.ts";
import { ECOSYSTEMS, type Ecosystem } from "../model/network.ts";
import { CURLY_QUOTES, startsWithCurlyQuote } from "./schema-values.ts";
import { quoted, suggest } from "./suggest.ts";

export type Parsed<T> = { value: T } | { problem: string };

/** Tools and languages that people write in place of the ecosystem's name. */
const OTHER_NAMES: Partial<Record<Ecosystem, string>> = {
  npm: "node nodejs yarn pnpm bun",
  pypi: "pip python uv poetry",
  go: "golang",
  crates: "cargo rust",
  maven: "gradle java mvn",
  rubygems: "ruby gem gems bundler",
  nuget: "dotnet .net",
};

const HOST_EXAMPLES = 'api.example.com or "*.example.org"';
const PARTS = /^(?:([a-z][a-z\d+]*):\/\/)?(\*\.)?([^/?#]*?)(?::([^:/?#\]]*))?([/?#].*)?$/s;

/** Reads one entry of `network.allow`, and gives its one spelling: an ecosystem, `host`, `*.domain` or `host:port`. */
export function parseAllowEntry(written: string): Parsed<string> {
  const text = written.toLowerCase();
  const refuse = (problem: string) => ({ problem: `${quoted(written)} ${problem}` });
  if (isEcosystem(text)) return { value: text };
  const meant = ECOSYSTEMS.find((name) => OTHER_NAMES[name]?.split(" ").includes(text));
  if (meant) return refuse(`is not an ecosystem's name; did you mean "${meant}"?`);
  if (startsWithCurlyQuote(text)) return { problem: CURLY_QUOTES };
  // The entry is not repeated, since it may hold a password.
  if (text.includes("@")) return { problem: `a host has no user name or password; write only ${HOST_EXAMPLES}` };
  if (/^(\*|\*\.\*|all|any)$/.test(text)) return refuse('would allow every host; for that, remove the "network" key');
  if (/^\d+$/.test(text)) return refuse('looks like a port; list it under "ports"');

  const [, scheme, wildcard = "", name = "", port, path = "/"] = PARTS.exec(text) ?? [];
  // In an IPv6 address without brackets, the last part is no port.
  const host = (text.includes(":") && canonicalHost(text)) || canonicalHost(name);
  if (host && isLoopback(host)) return refuse('is this machine; list the port under "ports", as in "ports: [5432]"');
  if (host && isAddress(host)) return refuse("is an address; only names can be listed, so write the host's name");
  if (scheme && !/^https?$/.test(scheme)) return refuse("is not an HTTP or HTTPS address; write only the host's name");
  if (name.includes("*")) return refuse('has a "*" that is not the whole first part; write one as in "*.example.org"');
  if (name.startsWith(".")) return refuse(`starts with a dot; for every host below it, write ${quoted(`*${name}`)}`);
  if (host && !host.includes(".")) {
    if (wildcard) return refuse('would allow a whole top-level domain; name a domain, as in "*.example.org"');
    if (port && !scheme) return refuse(`has no domain; for a service on this machine, write "ports: [${port}]"`);
    if (host !== text) return refuse(`has no domain; write a full name such as ${HOST_EXAMPLES}`);
    return refuse(`is neither an ecosystem nor a host with a domain; ${suggest(text, ECOSYSTEMS)}`);
  }
  if (!host || !isListableName(host)) return refuse(`is not a host's name; write one such as ${HOST_EXAMPLES}`);
  if (port !== undefined && !isPort(port)) return refuse(`has no valid port; write a number up to ${HIGHEST_PORT}`);
  const value = `${wildcard}${host}${port === undefined ? "" : `:${Number(port)}`}`;
  return path === "/" ? { value } : refuse(`has a path, but only whole hosts can be allowed; write ${quoted(value)}`);
}

const isPort = (text: string) => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= HIGHEST_PORT;

/** Reads one entry of `network.ports`. It also takes the spellings of a workflow's `services`, such as 5432:5432. */
export function parsePort(written: string): Parsed<number> {
  const refuse = (problem: string) => ({ problem: `${quoted(written)} ${problem}` });
  const text = written.replace(/^(localhost|127\.0\.0\.1|\[::1\])?:|\/tcp$/gi, "");
  const [, outer = text, inner = outer] = /^(\d+):(\d+)$/.exec(text) ?? [];
  if (/^\d+-\d+$/.test(text)) return refuse("is a range; list each port");
  if (!isPort(outer))
    return refuse(`is not a port; write a number from ${LOWEST_PORT} to ${HIGHEST_PORT}, such as 5432`);
  if (outer !== inner) return refuse(`names two ports; write the one on this machine, which for Docker is ${outer}`);
  if (Number(outer) >= LOWEST_PORT) return { value: Number(outer) };
  return refuse(
    `is below ${LOWEST_PORT}, where the sandbox may not listen; move the service to a higher port. A host under "allow" needs no entry here`,
  );
}
