import { expect, test } from "vitest";
import { lintLoops } from "../../src/cli/lint/lint-loops.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { rulesHash } from "../../src/config/rules-hash.ts";
import { ECOSYSTEM_HOSTS } from "../../src/model/ecosystems.ts";
import { projectOf } from "./project-of.ts";

const project = (text: string) => projectOf({ ".github/loops/fix.yml": `checks: make\n${text}` });
/** The given keys start on line 3. */
const load = (keys: string) => loadLoop(project(`network:\n  ${keys}`), {});
const hosts = (count: number) => Array.from({ length: count }, (_, index) => `h${index}.example.com`);
const ports = (count: number) => Array.from({ length: count }, (_, index) => 2000 + index);

test("without the key the network is open", async () => {
  expect((await loadLoop(project(""), {})).network).toBeUndefined();
});

test.each(["", "{}", "~", "# allow: [npm]", "allow:", "allow: []"])("%j closes the network", async (keys) => {
  expect((await load(keys)).network).toEqual({ allow: [], ports: [] });
});

test("a loop without the key has the hash that it had before the key existed", async () => {
  expect(rulesHash(await loadLoop(project(""), {}))).toBe("b2aa0fb676b5df18");
});

test("the key and each of its lists change the hash", async () => {
  const loops = await Promise.all([loadLoop(project(""), {}), ...["{}", "allow: npm", "ports: 5432"].map(load)]);
  expect(new Set(loops.map(rulesHash)).size).toBe(4);
});

test.each<[string, string[]]>([
  ['[npm, pypi, api.example.com, "*.example.org"]', ["npm", "pypi", "api.example.com", "*.example.org"]],
  [`[${Object.keys(ECOSYSTEM_HOSTS)}]`, Object.keys(ECOSYSTEM_HOSTS)],
  ["npm", ["npm"]],
  ["NPM, PyPI,npm go", ["npm", "pypi", "go"]],
  ["[API.Example.com., api.example.com]", ["api.example.com"]],
  ["[https://api.example.com, http://example.com/]", ["api.example.com", "example.com"]],
  ["[example.com:8443, https://example.org:8443/]", ["example.com:8443", "example.org:8443"]],
  ['"https://*.example.org:8443"', ["*.example.org:8443"]],
  ["bücher.example", ["xn--bcher-kva.example"]],
  ["[crates.io, 1password.com, a_b.example.com]", ["crates.io", "1password.com", "a_b.example.com"]],
])("reads allow: %s", async (written, allow) => {
  expect((await load(`allow: ${written}`)).network).toEqual({ allow, ports: [] });
});

test.each<[string, number[]]>([
  ["5432", [5432]],
  ['["5432", 6379, 5432]', [5432, 6379]],
  ["5432, 6379", [5432, 6379]],
  ["[5432:5432, 6379/tcp, localhost:3306, 127.0.0.1:8080]", [5432, 6379, 3306, 8080]],
  ["[1024, 65535]", [1024, 65535]],
])("reads ports: %s", async (written, ports) => {
  expect((await load(`ports: ${written}`)).network).toEqual({ allow: [], ports });
});

test.each([
  ["allow:\n    - npm\n    - pipy", /:5: network.allow\[1\]: "pipy" is neither an ecosystem .* did you mean "pypi"/],
  ["allow: [composer]", "expected one of: npm, pypi, go"],
  ["allow: pip", ':3: network.allow: "pip" is not an ecosystem\'s name; did you mean "pypi"?'],
  ["allow: [cargo]", 'did you mean "crates"?'],
  ["allow: [*.example.org]", ':3: "*.example.org" names no anchor; put quotes around'],
  ['allow: "*"', 'would allow every host; for that, remove the "network" key'],
  ['allow: "*.com"', "would allow a whole top-level domain"],
  ["allow: api.*.com", 'has a "*" that is not the whole first part'],
  ["allow: .example.org", 'write "*.example.org"'],
  ["allow: https://github.com/acme/cart", 'only whole hosts can be allowed; write "github.com"'],
  ["allow: ssh://example.com", "is not an HTTP or HTTPS address"],
  ["allow: https://ann:hunter2@example.com", /^(?!.*hunter2).*no user name or password/],
  ...["localhost", "localhost:5432", "127.0.0.1", '"::1"', "http://[::1]:80", "app.localhost"].map((host) => [
    `allow: ${host}`,
    'is this machine; list the port under "ports"',
  ]),
  ...["192.0.2.1", "192.0.2.1:443", "10.0.0.0/8", "2001:db8::1"].map((host) => [`allow: ${host}`, "is an address"]),
  ["allow: [5432]", 'looks like a port; list it under "ports"'],
  ["allow: postgres:5432", "has no domain"],
  ...["a..example.com", "-a.example.com", "a.com;b.com", "a.com:1:2", `${"a".repeat(64)}.com`].map((host) => [
    `allow: ${host}`,
    "is not a host's name",
  ]),
  ...["https", "0", "65536"].map((port) => [`allow: example.com:${port}`, "has no valid port"]),
  ["allow: [“npm”]", "these quotes are curly"],
  ["allow: true", "expected ecosystems and hosts"],
  ["ports:\n    - 5432\n    - postgres", ':5: network.ports[1]: "postgres" is not a port; write a number'],
  ...["0", "-1", "65536", "54.32", "53/udp"].map((port) => [`ports: ${port}`, "is not a port"]),
  ["ports: 15432:5432", "names two ports; write the one on this machine, which for Docker is 15432"],
  ["ports: 3000-3010", "is a range; list each port"],
  ["ports: 1023", "is below 1024"],
  ["allowed: [npm]", ':3: unknown key "allowed"; did you mean "allow"?'],
  ["[npm]", ":2: network: expected what may be reached, such as { allow: [npm]"],
  ["off", "or {} for nothing"],
] as [string, string | RegExp][])("refuses %j", async (keys, message) => {
  await expect(load(keys)).rejects.toThrow(message);
});

test.for([
  ["allow", 200, hosts],
  ["ports", 50, ports],
] as const)("%s holds %i entries and no more", async ([key, most, entries]) => {
  expect((await load(`${key}: [${entries(most)}, ${entries(1)}]`)).network?.[key]).toEqual(entries(most));
  await expect(load(`${key}: [${entries(most + 1)}]`)).rejects.toThrow(`:3: network.${key}: expected at most ${most}`);
});

test("lint names both lines of a loop that closes the network and has no sandbox", async () => {
  const { linted } = await lintLoops(project("sandbox: off\nnetwork: { allow: npm }"));
  expect(linted[0]?.problems).toEqual([expect.stringMatching(/fix.yml:3: only the sandbox .*off" \(.*fix.yml:2\)/)]);
});

test("a flag that switches the sandbox off does not open the network", async () => {
  await expect(loadLoop(project("network: {}"), { sandbox: "off" })).rejects.toThrow(
    "remove the sandbox flag or input",
  );
});
