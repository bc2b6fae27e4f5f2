import { expect, test } from "vitest";
import { allowEntryFor, ECOSYSTEM_HOSTS } from "../../../src/model/ecosystems.ts";
import type { RoundEvent } from "../../../src/model/events.ts";
import { ECOSYSTEMS } from "../../../src/model/network.ts";
import { alsoAllowing, decide, type Policy, policyOf } from "../../../src/workspace/network/policy.ts";
import { isPublicAddress } from "../../../src/workspace/network/public-address.ts";
import { refusalOf, refusalReporter, refusalText } from "../../../src/workspace/network/refusals.ts";
import { internalHosts, upstreamFor } from "../../../src/workspace/network/upstream.ts";

const allowing = (...allow: string[]) => policyOf({ allow, ports: [] }, {}, []);

function verdict(policy: Policy, host: string, port: number): string {
  const decision = decide(policy, host, port);
  if (decision.kind === "host") return decision.mayBePrivate ? "any address" : "public address";
  return decision.kind === "refuse" ? `refused: ${decision.why}` : "forwarded";
}

const POLICY = policyOf(
  {
    allow: ["npm", "api.example.com", "*.example.org", "db.example.com:8443", "git.corp.test", "py.example.net"],
    ports: [5432],
  },
  {
    npm: ["https://ann:secret@npm.example.net:8443/all/", "http://127.0.0.1:4873", "http://10.0.0.5/", "nonsense"],
    pypi: ["https://py.example.net/simple", "https://unlisted.example.net/simple", "http://localhost:3141"],
  },
  internalHosts({ NO_PROXY: ".corp.test" }),
);

test.each<[string, number, string]>([
  ["registry.npmjs.org", 443, "public address"],
  ["registry.yarnpkg.com", 80, "public address"],
  ["API.Example.com.", 443, "public address"],
  ["a.example.org", 443, "public address"],
  ["a.b.example.org", 443, "public address"],
  ["db.example.com", 8443, "public address"],
  ["git.corp.test", 443, "any address"],
  ["npm.example.net", 8443, "any address"],
  ["py.example.net", 443, "any address"],
  ["10.0.0.5", 80, "any address"],
  ["localhost", 5432, "forwarded"],
  ["[::1]", 5432, "forwarded"],
  ["127.0.0.1", 4873, "forwarded"],
  ["api.example.com", 22, "refused: unlisted"],
  ["db.example.com", 443, "refused: unlisted"],
  ["npm.example.net", 443, "refused: unlisted"],
  ["example.com", 5432, "refused: unlisted"],
  ...[
    ...["pypi.org", "unlisted.example.net", "other.corp.test", "example.org", "badexample.org", "a.api.example.com"],
    ...["api.example.com.evil.test", "evil.test#.example.org", "evil.test%2f.example.org", "x@api.example.com", ""],
    ...["192.0.2.1", "3221225985", "0xc0.0.2.1", "0300.0.2.1", "[::ffff:192.0.2.1]", "[2001:db8::1]"],
  ].map((host): [string, number, string] => [host, 443, "refused: unlisted"]),
  ...["localhost", "LOCALHOST.", "127.1", "2130706433", "0x7f.1", "0", "[::]", "[::ffff:127.0.0.1]"].map(
    (host): [string, number, string] => [host, 3141, "refused: loopback"],
  ),
])("%j, port %i: %s", (host, port, expected) => {
  expect(verdict(POLICY, host, port)).toBe(expected);
});

test.each<[string, string, number, string]>([
  ["http://127.0.0.1:40123", "localhost", 40123, "forwarded"],
  ["https://models.corp.test/v1", "models.corp.test", 443, "any address"],
  ["https://models.corp.test/v1", "models.corp.test", 80, "refused: unlisted"],
  ["https://*.example.com", "eu.example.com", 443, "public address"],
  ["http://[fd00::1]:8000", "[fd00:0::1]", 8000, "any address"],
])("with the address %s, %s at port %i: %s", (url, host, port, expected) => {
  expect(verdict(alsoAllowing(allowing(), [url]), host, port)).toBe(expected);
});

test("an address on a low port of this machine is refused with the fix", () => {
  expect(() => alsoAllowing(allowing(), ["http://localhost/v1"])).toThrow(/port 80 of this machine.*higher port/);
});

test.each(ECOSYSTEMS)("%s allows its own hosts and no other ecosystem's", (ecosystem) => {
  const all = Object.values(ECOSYSTEM_HOSTS).flat();
  const allowed = all.filter((host) => decide(allowing(ecosystem), host, 443).kind === "host");
  expect(allowed).toEqual(ECOSYSTEM_HOSTS[ecosystem]);
});

test.each<[string, number, string | undefined]>([
  ["files.pythonhosted.org", 443, "pypi"],
  ["Example.COM.", 80, "example.com"],
  ["github.com", 8443, "github.com:8443"],
  ["storage.googleapis.com", 443, "storage.googleapis.com"],
  ...["192.0.2.1", "::1", "localhost", "postgres", "a?b.com", "*.example.com"].map(
    (host): [string, number, undefined] => [host, 443, undefined],
  ),
])("the entry that would allow %s at port %i is %s", (host, port, entry) => {
  expect(allowEntryFor(host, port)).toBe(entry);
});

test.each([
  ...["10.1.2.3", "172.16.0.1", "192.168.1.1", "127.0.0.1", "0.0.0.0", "169.254.169.254", "100.100.100.200"],
  ...["168.63.129.16", "192.0.0.192", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
  ...["::", "::1", "fe80::1", "fe80::1%eth0", "fd00:ec2::254", "::ffff:10.0.0.1", "::ffff:a9fe:a9fe", "::7f00:1"],
  ...["64:ff9b::a00:1", "2002:a00:1::1", "nonsense"],
])("%s is not a public address", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["104.16.0.1", "172.32.0.1", "203.0.113.7", "2606:4700::1", "::ffff:104.16.0.1", "64:ff9b::6810:1"])(
  "%s is a public address",
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);

const PROXY = "http://proxy.test:3128";

test.each<[Record<string, string>, string, string | undefined]>([
  [{}, "example.com", undefined],
  [{ HTTPS_PROXY: PROXY }, "example.com", PROXY],
  [{ HTTP_PROXY: PROXY }, "example.com", undefined],
  [{ https_proxy: "proxy.test:3128", HTTPS_PROXY: "http://other.test" }, "example.com", PROXY],
  [{ ALL_PROXY: "socks5://proxy.test" }, "example.com", "socks5://proxy.test"],
  [{ HTTPS_PROXY: PROXY }, "127.0.0.2", undefined],
  ...["*", "example.com", ".example.com", "*.example.com", "a.test, EXAMPLE.com:443"].map(
    (NO_PROXY): [Record<string, string>, string, undefined] => [
      { HTTPS_PROXY: PROXY, NO_PROXY },
      "a.example.com",
      undefined,
    ],
  ),
  ...["ample.com", "example.com:80", "10.0.0.0/8"].map((NO_PROXY): [Record<string, string>, string, string] => [
    { HTTPS_PROXY: PROXY, NO_PROXY },
    "a.example.com",
    PROXY,
  ]),
])("with %j, HTTPS to %s goes through %s", (env, host, expected) => {
  expect(upstreamFor(env, "https", host, 443)).toBe(expected);
});

test("NO_PROXY=* names no host as internal", () => {
  expect(internalHosts({ NO_PROXY: "*" })).toEqual([]);
});

test.each([
  [refusalOf("pypi.org", 443, "unlisted"), 'add "pypi" to network.allow'],
  [refusalOf("192.0.2.1", 443, "unlisted"), "only a host with a full name"],
  [refusalOf("[::1]", 6379, "loopback"), "add 6379 to network.ports"],
  [refusalOf("localhost", 80, "loopback"), "cannot be listed"],
  [refusalOf("git.corp.test", 443, "private"), "name it in NO_PROXY"],
])("the answer to %j says: %s", (refusal, fix) => {
  expect(refusalText(refusal)).toContain(fix);
});

test("a refused host's text is bounded, and holds no markup", () => {
  expect(refusalOf(`<b>@ann\n${"x".repeat(300)}`, 443, "unlisted").host).toBe(`?b??ann?${"x".repeat(245)}`);
});

test("each refusal is emitted once and at most 50 are, though the listener fails", async () => {
  const events: RoundEvent[] = [];
  const report = refusalReporter(async (event) => {
    events.push(event);
    throw new Error("the disk is full");
  });
  const hosts = Array.from({ length: 60 }, (_, index) => `h${index}.test`);
  for (const host of ["H0.test.", ...hosts]) await report(refusalOf(host, 443, "unlisted"));
  expect(events).toEqual(
    hosts.slice(0, 50).map((host) => ({ kind: "host-refused", host, port: 443, why: "unlisted" })),
  );
});
