import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { filesOnDisk } from "../../src/cli/files-on-disk.ts";
import { loopText } from "../../src/cli/init/loop-text.ts";
import { networkLines, networkSteps } from "../../src/cli/init/network-text.ts";
import { proposeNetwork } from "../../src/cli/init/propose-network.ts";
import { publishedBy } from "../../src/cli/init/service-ports.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { localProject } from "../support/local-project.ts";
import { type Files, scratchFolder } from "../support/scratch.ts";

const LOOP = ".github/loops/fix.yml";
const CI = ".github/workflows/ci.yml";
const node = (dependencies: object = {}) => ({
  "package.json": JSON.stringify({ homepage: "https://home.example.org", scripts: { test: "tape" }, dependencies }),
});
const npmLock = (packages: object) => ({ "package-lock.json": JSON.stringify({ packages }) });
const checks = [{ name: "test", run: "true", from: "Makefile" }];
const services = (text: string) => ({ [CI]: `on: push\njobs:\n  test:\n    services: ${text}\n` });

/** The proposal, and the `network` that a round would get from the loop file that holds it. */
async function propose(files: Files, directory = "") {
  const proposal = await proposeNetwork(scratchFolder(files), directory);
  const text = loopText({
    agent: "claude",
    home: "acme/untilgreen",
    proposal: { setup: [], checks },
    leftOut: [],
    network: proposal,
  });
  const { network } = await loadLoop(filesOnDisk(scratchFolder({ [LOOP]: text })), {});
  const steps = networkSteps(proposal, LOOP, undefined).join("\n");
  return { network, text, steps, said: networkLines(proposal).join("\n") };
}

test.each<[string, Files, string]>([
  ["npm alone", node({ tape: "^5", local: "file:../a/b", shared: "workspace:*", alias: "npm:@a/b@1" }), "npm"],
  ["two languages", { ...node(), "go.mod": "require github.com/a/b v1.0.0" }, "npm go"],
  ["a dependency on GitHub", node({ a: "owner/a#main" }), "npm github"],
  ["a dependency over ssh", node({ a: "git+ssh://git@git.example.com:2222/a.git" }), "npm git.example.com"],
  ["an install that downloads", node({ cypress: "15" }), "npm download.cypress.io cdn.cypress.io"],
  [
    "npm's lockfile, without its links",
    {
      ...node(),
      ...npmLock({
        "node_modules/a": {
          resolved: "https://npm.example.com/a.tgz",
          funding: { url: "https://github.com/sponsors/a" },
        },
        "node_modules/b": { resolved: "https://registry.npmjs.org/b.tgz", peerDependencies: { puppeteer: "*" } },
        "node_modules/node-gyp": {},
      }),
    },
    "npm npm.example.com nodejs.org",
  ],
  ["Yarn's lockfile", { ...node(), "yarn.lock": 'a@b:\n  resolved "https://codeload.github.com/a"\n' }, "npm github"],
  [
    "pnpm's lockfile",
    { ...node(), "pnpm-lock.yaml": "packages:\n  prisma@6.0.0:\n    resolution: {tarball: https://t.example.com/a}\n" },
    "npm t.example.com binaries.prisma.sh",
  ],
  ["Bun's lockfile", { ...node(), "bun.lock": '"a": ["a@1", "https://b.example.com/a.tgz", {}]' }, "npm b.example.com"],
  [
    "a scoped registry",
    {
      ...node(),
      ".npmrc":
        "; registry=https://old.example.com\r\n@a:registry = https://npm.example.com:8443/\r\nproxy=http://p.example.com",
    },
    "npm npm.example.com:8443",
  ],
  [
    "Yarn's settings",
    { ...node(), ".yarnrc.yml": 'npmScopes:\n  a:\n    npmRegistryServer: "https://npm.pkg.github.com"\n' },
    "npm npm.pkg.github.com",
  ],
  ["Python tests with no manifest", { "test_a.py": "" }, "pypi"],
  [
    "pip's requirements",
    {
      "requirements-dev.txt":
        "# https://docs.example.com\n-i https://py.example.com/simple\na @ git+https://github.com/a/a",
    },
    "pypi py.example.com github",
  ],
  [
    "uv's indexes",
    {
      "pyproject.toml":
        '[project.urls]\nHome = "https://github.com/a/a"\n[[tool.uv.index]]\nurl = "https://py.example.com"\npublish-url = "https://up.example.com"',
      "uv.lock": 'source = { registry = "https://pypi.org/simple" }',
    },
    "pypi py.example.com releases.astral.sh",
  ],
  [
    "crates.io alone",
    {
      "Cargo.toml": 'repository = "https://github.com/a/a"',
      "Cargo.lock": 'source = "registry+https://github.com/rust-lang/crates.io-index"',
    },
    "crates",
  ],
  ["a crate from git", { "Cargo.toml": 'a = { git = "https://github.com/a/a" }' }, "crates github"],
  [
    "a Maven repository",
    {
      "pom.xml":
        "<project><url>https://home.example.org</url><repositories><repository><url>https://m.example.com/a</url></repository></repositories></project>",
    },
    "maven m.example.com",
  ],
  [
    "Gradle and its wrapper",
    {
      "build.gradle.kts": 'repositories { google(); maven { credentials { }\n url = uri("https://jitpack.io") } }',
      "gradle/wrapper/gradle-wrapper.properties": "distributionUrl=https\\://services.gradle.org/distributions/g.zip",
    },
    "maven jitpack.io dl.google.com github",
  ],
  ["Bundler", { Gemfile: 'source "https://rubygems.org"\ngem "a", github: "a/a"' }, "rubygems github"],
  [
    "a NuGet feed",
    {
      "App.sln": "",
      "NuGet.Config":
        '<configuration><packageSources><add key="a" value="https://n.example.com/v3"/></packageSources></configuration>',
    },
    "nuget n.example.com",
  ],
])("the key for %s", async (_, files, allow) => {
  expect((await propose(files)).network).toEqual({ allow: allow.split(" "), ports: [] });
});

test.each(["first.last:hunter2", "first.last:#hunter2", "first.last:12,hunter2", `\${USER}:\${hunter2}`])(
  "the login %s of a registry is neither written nor shown",
  async (login) => {
    const all = await propose({ ...node(), ".npmrc": `registry=https://${login}@npm.example.com/hunter2/` });
    expect(all.network?.allow).toEqual(["npm", "npm.example.com"]);
    expect(JSON.stringify(all)).not.toMatch(/hunter2|first\.last/);
  },
);

test("a monorepo's folder gets what the root's lockfile needs, but not the root's other languages", async () => {
  const files = {
    "apps/web/package.json": "{}",
    ...npmLock({ "node_modules/a": { resolved: "git+ssh://git@github.com/a/a.git#1" } }),
    "Cargo.toml": "",
  };
  expect((await propose(files, "apps/web")).network?.allow).toEqual(["npm", "github"]);
});

const manyPorts = [2000, 3000, 4000].map((from) => `"${from}-${from + 19}:80"`);

test.each<[string, Files]>([
  ["found no manifest", { Makefile: "test:\n", ".npmrc": "" }],
  ["composer.json", { ...node(), "composer.json": "{}" }],
  [".npmrc names a source by an address", { ...node(), ".npmrc": "registry=http://10.0.0.5:4873" }],
  [".npmrc names a source by an address", { ...node(), ".npmrc": `registry=\${REGISTRY}` }],
  ["more hosts or ports", { ...node(), "compose.yml": `services: { a: { ports: [${manyPorts}] } }` }],
])("the key is a comment where it might break the install: %s", async (why, files) => {
  const { network, text, steps } = await propose(files);
  expect(network).toBeUndefined();
  expect(text).toContain("\n# network:\n#   allow: [");
  expect(steps).toContain(why);
});

test.each<[unknown, number[] | string]>([
  ["5432:5432", [5432]],
  ["15432:5432/tcp", [15432]],
  ["127.0.0.1:6380:6379", [6380]],
  ["[::1]:6001:6001", [6001]],
  ["9090-9092:8080-8082", [9090, 9091, 9092]],
  [`\${DB_PORT:-5433}:5432`, [5433]],
  [{ target: 80, published: 8080 }, [8080]],
  [{ target: 80, published: "8080", protocol: "udp" }, []],
  ["5353:53/udp", []],
  ["6379/tcp", "random"],
  [6379, "random"],
  ["127.0.0.1::5432", "random"],
  [{ target: 80 }, "random"],
  [`\${{ matrix.port }}:5432`, "expression"],
  ["$PORTS", "variable"],
  ["192.168.1.2:5432:5432", "127.0.0.1"],
  ["80:80", "below 1024"],
  ["2375:2375", "Docker"],
  ["10000-20000:10000-20000", "more than 20"],
  ["70000:80", "cannot be read"],
  [null, "cannot be read"],
])("the mapping %j gives %j", (mapping, wanted) => {
  const expected = Array.isArray(wanted) ? { ports: wanted } : { leftOut: expect.stringContaining(wanted) };
  expect(publishedBy(mapping)).toEqual(expected);
});

test("the ports come from the workflows and the compose file, and init says which it left out", async () => {
  const { network, said, steps } = await propose({
    ...node(),
    ...services('{ db: { ports: ["5432:5432"] }, cache: { ports: [6379/tcp] }, queue: { image: q } }'),
    "docker-compose.yml": 'x-db: &db\n  ports: ["5432:5432", "1025:25"]\nservices:\n  mail: { <<: *db }\n  worker:\n',
  });
  expect(network?.ports).toEqual([1025, 5432]);
  expect(said).toContain(`port 5432, for the service db in ${CI}`);
  expect(said).toContain("port 1025, for the service mail in docker-compose.yml");
  expect(steps).toContain(`cache in ${CI} (it gets a random port), queue in ${CI} (it publishes no port).`);
});

test("a file that is broken or too large is skipped, and named without its text", async () => {
  const { network, steps } = await propose({
    "pom.xml": "<project><hunter2>",
    "compose.yaml": "services: [hunter2",
    [CI]: `${services('{ db: { ports: ["5432:5432"] } }')[CI]}${"#".repeat(2 ** 20)}`,
  });
  expect(network).toEqual({ allow: ["maven"], ports: [] });
  expect(steps).toContain(
    `Skipped pom.xml (it cannot be parsed), ${CI} (it is larger than 1 MiB), compose.yaml (it cannot be parsed).`,
  );
});

test("with no sandbox, init still writes the key, and says what run and doctor then say", async () => {
  const project = localProject({ ...node(), ...services('{ db: { ports: ["5432:5432"] } }') });
  project.write({ "../bin/bwrap": "#!/bin/sh\nexit 1\n", "../bin/claude": "#!/bin/sh\n" });
  symlinkSync("compose.yml", join(project.dir, "compose.yml"));

  const { network, steps } = await project.json("init");

  expect(network).toEqual({ allow: ["npm"], ports: [5432] });
  expect(parse(project.read(LOOP)).network).toEqual(network);
  expect(steps.join("\n")).toMatch(/"untilgreen run" will refuse to start.*remove it from \.github\/loops\/fix\.yml/);
  expect((await project.cli("doctor")).stdout).toMatch(/^problem +network: .*needs the sandbox/m);
  project.commitAll();
  expect((await project.cli("run")).stderr).toContain('"network" key needs the sandbox');
});
