import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { type Files, scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";
import { listen, projectAmongHosts, website } from "./network-bed.ts";
import { type PinnedName, pathWith } from "./tools.ts";

// Each tool asks for its ecosystem's usual hosts. In this namespace those names lead to the test's own server.

const ADDRESS = "203.0.113.20";

const zipOf = (files: Record<string, string>) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))));
const tarOf = (folder: string, files: Files) => execFileSync("tar", ["-cz", folder], { cwd: under(folder, files) });
const under = (folder: string, files: Files) =>
  scratchFolder(Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content])));
const digest = (algorithm: string, bytes: Buffer) => createHash(algorithm).update(bytes).digest("hex");

function npmRegistry(): Files {
  const manifest = { name: "tiny", version: "1.0.0" };
  const tarball = tarOf("package", { "package.json": JSON.stringify(manifest), "index.js": "// forty-two" });
  const dist = { tarball: "https://registry.npmjs.org/tiny/-/tiny-1.0.0.tgz", shasum: digest("sha1", tarball) };
  const versions = { "1.0.0": { ...manifest, dist } };
  const time = { "1.0.0": "2020-01-01T00:00:00.000Z" };
  return {
    "registry.npmjs.org/tiny/index.json": JSON.stringify({
      name: "tiny",
      "dist-tags": { latest: "1.0.0" },
      versions,
      time,
    }),
    "registry.npmjs.org/tiny/-/tiny-1.0.0.tgz": tarball,
  };
}

function pythonIndex(): Files {
  const wheel = "files.pythonhosted.org/tiny-1.0-py3-none-any.whl";
  return {
    "pypi.org/simple/tiny/index.html": `<!DOCTYPE html><a href="https://${wheel}">tiny-1.0-py3-none-any.whl</a>`,
    [wheel]: zipOf({
      "tiny.py": "# forty-two",
      "tiny-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n",
      "tiny-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
      "tiny-1.0.dist-info/RECORD": "tiny.py,,\n",
    }),
  };
}

function goProxy(): Files {
  const version = "proxy.golang.org/example.test/tiny/@v/v1.0.0";
  return {
    [`${version}.info`]: '{"Version":"v1.0.0"}',
    [`${version}.mod`]: "module example.test/tiny\n",
    [`${version}.zip`]: zipOf({ "example.test/tiny@v1.0.0/tiny.go": "package tiny // forty-two" }),
  };
}

function cratesIndex(): Files {
  const manifest = '[package]\nname = "tiny"\nversion = "1.0.0"\n';
  const crate = tarOf("tiny-1.0.0", { "Cargo.toml": manifest, "src/lib.rs": "// forty-two" });
  const entry = { name: "tiny", vers: "1.0.0", deps: [], cksum: digest("sha256", crate), features: {}, yanked: false };
  return {
    "index.crates.io/config.json": '{"dl":"https://static.crates.io/crates"}',
    "index.crates.io/ti/ny/tiny": JSON.stringify(entry),
    "static.crates.io/crates/tiny/1.0.0/download": crate,
  };
}

/** A repository as plain files, which git fetches by its "dumb" protocol. */
function gitHost(): Files {
  const cwd = scratchFolder({ README: "forty-two" });
  const identity = "-c user.name=T -c user.email=t@example.com";
  const script = `git init -q; git add .; git ${identity} commit -qm One; git update-server-info; find .git -type f`;
  const paths = execFileSync("sh", ["-ec", script], { cwd, env: { PATH: "/usr/bin:/bin" }, encoding: "utf8" });
  return Object.fromEntries(
    paths
      .trim()
      .split("\n")
      .map((path) => [`github.com/acme/tiny${path}`, readFileSync(join(cwd, path))]),
  );
}

const NODE_PROJECT = { "package.json": '{"dependencies":{"tiny":"1.0.0"}}' };
const RUST_PROJECT = {
  "Cargo.toml": '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\ntiny = "1"\n',
  "src/lib.rs": "",
};

interface Case {
  allow: string;
  served: () => Files;
  tools?: PinnedName[];
  files?: Files;
  /** Downloads the package, and prints a file of it. */
  setup: string;
}

test.for<[string, Case]>([
  [
    "npm",
    { allow: "npm", served: npmRegistry, files: NODE_PROJECT, setup: "npm install; cat node_modules/tiny/index.js" },
  ],
  [
    "pnpm",
    {
      allow: "npm",
      served: npmRegistry,
      tools: ["pnpm"],
      files: NODE_PROJECT,
      setup: "pnpm install; cat node_modules/tiny/index.js",
    },
  ],
  [
    "pip",
    { allow: "pypi", served: pythonIndex, tools: ["pytest"], setup: "pip install --target out tiny; cat out/tiny.py" },
  ],
  [
    "uv",
    { allow: "pypi", served: pythonIndex, tools: ["uv"], setup: "uv pip install --target out tiny; cat out/tiny.py" },
  ],
  [
    "go",
    {
      allow: "go",
      served: goProxy,
      tools: ["go"],
      setup:
        "GOSUMDB=off go mod download -modcacherw example.test/tiny@v1.0.0; cat ~/go/pkg/mod/example.test/*/tiny.go",
    },
  ],
  [
    "cargo",
    {
      allow: "crates",
      served: cratesIndex,
      tools: ["cargo"],
      files: RUST_PROJECT,
      setup: "cargo vendor out; cat out/tiny/src/lib.rs",
    },
  ],
  [
    "git",
    { allow: "github", served: gitHost, setup: "git clone https://github.com/acme/tiny.git out; cat out/README" },
  ],
  [
    "Node's fetch",
    {
      allow: "example.test",
      served: () => ({ "example.test/a": "forty-two" }),
      setup: `node -e 'fetch("https://example.test/a").then((it) => it.text()).then(console.log)'`,
    },
  ],
])(
  "%s downloads a package with no proxy settings of the user's",
  async ([, { allow, served, tools = [], files, setup }]) => {
    const pages = served();
    const names = [...new Set(Object.keys(pages).map((path) => path.replace(/\/.*/, "")))];
    const web = await website(ADDRESS, names, scratchFolder(pages));
    const log = join(scratchFolder(), "log");
    const { run } = projectAmongHosts({
      loop: { network: { allow }, setup: `exec > ${log} 2>&1; rm -rf out; ${setup}` },
      agent: FIX,
      files: { ...files, ".gitignore": "out\nnode_modules\n*lock*\n" },
      hosts: web.hosts,
      env: { ...web.env, PATH: pathWith(...tools) },
    });

    const { outcome } = await run();

    expect(readFileSync(log, "utf8")).toContain("forty-two");
    expect(outcome).toBe("passed");
  },
);

test("npm installs from a mirror on this machine that the runner's variable names", async () => {
  const pages = npmRegistry();
  const mirror = createServer(({ url = "" }, response) => {
    response.end(pages[`registry.npmjs.org${url}`] ?? pages["registry.npmjs.org/tiny/index.json"]);
  });
  const { run } = projectAmongHosts({
    loop: { network: { allow: "npm" }, setup: "npm install --no-audit; grep forty-two node_modules/tiny/index.js" },
    agent: FIX,
    files: { ...NODE_PROJECT, ".gitignore": "node_modules\n*lock*\n" },
    env: { npm_config_registry: `http://127.0.0.1:${await listen(mirror, "127.0.0.1")}`, PATH: pathWith() },
  });

  const { outcome, stderr } = await run();
  expect(outcome, stderr).toBe("passed");
});
