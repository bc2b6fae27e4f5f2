import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ECOSYSTEM_HOSTS } from "../../../src/model/ecosystems.ts";
import type { Ecosystem } from "../../../src/model/network.ts";
import { findMirrors } from "../../../src/workspace/network/mirrors.ts";
import { withProxy } from "../../../src/workspace/network/proxy-variables.ts";
import { trustedFileReader } from "../../../src/workspace/network/trusted-files.ts";
import { ensureSandbox } from "../../../src/workspace/sandbox/sandbox.ts";
import { scratchFolder } from "../../support/scratch.ts";

const [A, B] = ["https://a.test/x", "http://[::1]:8080/y"];
const found = (...args: Parameters<typeof findMirrors>) =>
  Object.fromEntries(Object.entries(findMirrors(...args)).filter(([, urls]) => urls.length > 0));

test.each<[Ecosystem, Record<string, string>]>([
  ["npm", { npm_config_registry: A, "NPM_CONFIG_@acme:registry": B, HOMEPAGE: "https://no.test" }],
  ["pypi", { PIP_EXTRA_INDEX_URL: `${A} ${B}` }],
  ["pypi", { UV_DEFAULT_INDEX: A, UV_INDEX: `own=${B}` }],
  ["go", { GOPROXY: `${A}|${B},direct` }],
  ["crates", { CARGO_REGISTRIES_ACME_INDEX: `sparse+${A}`, RUSTUP_DIST_SERVER: B }],
  ["nuget", { RestoreSources: `${A};${B}` }],
])("finds the mirrors of %s in %j", (ecosystem, env) => {
  expect(found(env, () => undefined)).toEqual({ [ecosystem]: [A, B] });
});

test.each<[Ecosystem, string, string]>([
  ["npm", ".npmrc", `; registry=https://no.test\r\nregistry = ${A}\r\n@acme:registry="${B}"\r\nproxy=http://no.test`],
  ["npm", ".yarnrc.yml", `npmRegistryServer: "${A}"\nnpmScopes:\n  acme:\n    npmRegistryServer: ${B}`],
  ["pypi", ".config/pip/pip.conf", `[global]\n# index-url = http://no.test\nextra-index-url =\n  ${A}\n  ${B}\n`],
  ["pypi", ".config/uv/uv.toml", `index-url = "${A}"\n[[index]]\nurl = "${B}"`],
  ["go", ".config/go/env", `GOFLAGS=-mod=mod\nGOPROXY=${A},${B}`],
  [
    "crates",
    ".cargo/config.toml",
    `[source.m]\nregistry = "sparse+${A}"\n# index = "http://no.test"\nx = { index = '${B}' }`,
  ],
  ["maven", ".m2/settings.xml", `<!-- <url>http://no.test</url> --><url>${A}</url>\n<url>\n${B}</url>`],
  ["rubygems", ".bundle/config", `BUNDLE_MIRROR__HTTPS://RUBYGEMS__ORG/: "${A}"\nBUNDLE_MIRROR__ALL: "${B}"`],
  ["nuget", ".nuget/NuGet/NuGet.Config", `<add key="a" value="${A}" /><add key="b" value="${B}" />`],
])("finds the mirrors of %s in ~/%s", (ecosystem, file, text) => {
  const read = (path: string) => (path === `/home/ann/${file}` ? text : undefined);
  expect(found({ HOME: "/home/ann" }, read)).toEqual({ [ecosystem]: [A, B] });
});

test("a settings file counts only if no command in a sandbox can write it", () => {
  const trusted = ["home/.npmrc", "runner/.npmrc"];
  const others = ["home/project/.npmrc", "copy/.npmrc", "home/.local/pip.conf", "home/.npm/rc", "home/.claude/rc"];
  const files = [...trusted, ...others, "home/venv/pip.conf", "tmp/.npmrc"];
  const base = scratchFolder(Object.fromEntries(files.map((path) => [path, "text"])));
  const at = (path: string) => join(base, path);
  symlinkSync(at("home/project/.npmrc"), at("home/into-project"));
  symlinkSync(at("home/.npmrc"), at("home/project/out-of-project"));
  symlinkSync(at("home/.npmrc"), at("home/dotfile"));
  const env = { HOME: at("home"), RUNNER_TEMP: at("runner"), TMPDIR: at("tmp"), VIRTUAL_ENV: at("home/venv") };
  const read = trustedFileReader({ root: at("home/project"), files: at("copy"), agentHome: [".claude"], env });

  const tried = [...files, "home/into-project", "home/project/out-of-project", "home/dotfile", "home/missing"];
  expect(tried.filter((path) => read(at(path)))).toEqual([...trusted, "home/dotfile"]);
});

test("no spelling of the runner's proxy reaches a command", () => {
  const names =
    "HTTPS_PROXY http_proxy ALL_PROXY NPM_CONFIG_PROXY npm_config_https-proxy PIP_PROXY GLOBAL_AGENT_HTTP_PROXY";
  const env = {
    ...Object.fromEntries(names.split(" ").map((name) => [name, "http://ann:hunter2@proxy.test"])),
    JAVA_TOOL_OPTIONS: "-Xmx1g -Dhttps.proxyPassword=hunter2",
    GRADLE_OPTS: '-Dhttp.proxyPassword="a hunter2"',
  };
  expect(JSON.stringify(withProxy(env, 61080, "setup"))).not.toContain("hunter2");
});

test("settings that are not a proxy's stay", () => {
  const env = {
    GOPROXY: A,
    GONOPROXY: "corp.test",
    TRUST_PROXY: "1",
    JAVA_TOOL_OPTIONS: "-Xmx1g",
    NODE_USE_ENV_PROXY: "0",
  };
  expect(withProxy(env, 61080, "agent")).toMatchObject(env);
});

test.each([
  ["off", /"network" key needs the sandbox, but it is switched off; switch it on, or remove the key/],
  ["auto", /"network" key needs the sandbox, but bubblewrap .*; run on Linux with a working bubblewrap, or remove/],
] as const)("with sandbox: %s and no bubblewrap, the key is refused", async (sandbox, message) => {
  const loop = { sandbox, network: { allow: [], ports: [] } };
  await expect(ensureSandbox(loop, false, { PATH: scratchFolder() })).rejects.toThrow(message);
});

test.each(Object.entries(ECOSYSTEM_HOSTS))("the manual lists the hosts of %s", (ecosystem, hosts) => {
  const row = readFileSync("docs/network.md", "utf8")
    .split("\n")
    .find((line) => line.startsWith(`| \`${ecosystem}\``));
  expect(row?.match(/[\w-]+(\.[\w-]+)+/g)).toEqual(hosts);
});
