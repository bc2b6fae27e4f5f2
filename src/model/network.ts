/** Names that `network.allow` takes for all the hosts of a package ecosystem. */
export const ECOSYSTEMS = ["npm", "pypi", "go", "crates", "maven", "rubygems", "nuget", "github"] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

/** All that agents, setup and checks may reach, beside the gateway. */
export interface Network {
  /** Ecosystems, host names, and patterns such as "*.example.org". A name or a pattern may end in ":port". */
  allow: string[];
  /** Ports on this machine's loopback. */
  ports: number[];
}

/** How many refused hosts a round reports. */
export const MOST_REFUSED_HOSTS = 50;

/** A connection that the closed network did not let through. */
export interface RefusedHost {
  /** A name or an address. It is an agent's text, so it may be anything. */
  host: string;
  port: number;
  /** "private" is a listed name that leads to a private or link-local address. "loopback" is an unlisted port here. */
  why: "unlisted" | "private" | "loopback";
}
