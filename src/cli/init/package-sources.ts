import { SaxesParser } from "saxes";
import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { Ecosystem } from "../../model/network.ts";

/** A kind of file that says where a project's packages come from. */
interface SourceFile {
  /** Its name, or a pattern for it. */
  name: string | RegExp;
  /** The subfolder that holds it, if any. */
  folder?: string;
  /** Set if the file is only settings, and does not show that the project uses the ecosystem. */
  isSettings?: true;
  /** The URLs from which an install would download, apart from a home page or any other link. It may throw. */
  urls(text: string): string[];
}

const GITHUB = "https://github.com";
const NODE_HEADERS = "https://nodejs.org";

/** npm packages whose install downloads a program, or the headers to compile one. */
const INSTALL_DOWNLOADS = new Map([
  ["cypress", ["https://download.cypress.io", "https://cdn.cypress.io"]],
  ["puppeteer", ["https://storage.googleapis.com"]],
  ["prisma", ["https://binaries.prisma.sh"]],
  ["electron", [GITHUB]],
  ...["prebuild-install", "node-pre-gyp", "@mapbox/node-pre-gyp", "better-sqlite3", "sqlite3"].map(
    (name): [string, string[]] => [name, [GITHUB, NODE_HEADERS]],
  ),
  ...["node-gyp", "node-addon-api", "nan"].map((name): [string, string[]] => [name, [NODE_HEADERS]]),
]);

const none = () => [];
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = ""]) => found);
const withoutComments = (text: string) => text.replace(/(^|[ \t])(#|;|\/\/ ).*/gm, "");

/** Every URL in a text. The address "git@host:path" counts as one. */
function urlsIn(text: string): string[] {
  const urls = matches(text, /\b((?:https?|ssh|git):\/\/[^\s"'<>\\]*[\w/])/g);
  return [...urls, ...matches(text, /(?<![/\w])git@([\w.-]+):/g).map((host) => `ssh://${host}`)];
}

/** A variable in place of the URL is kept, so that the caller learns of a host that cannot be known. */
const urlsOrVariable = (value: string) => (/^\s*\$\{[\w.-]+\}/.test(value) ? [value] : urlsIn(value));

/** The URLs that are the value of one of these keys. It reads JSON, YAML, TOML and INI alike. */
function urlsAt(keys: string): (text: string) => string[] {
  const value = new RegExp(`(?:${keys})["']?[ \\t:=>(]{1,40}["']?([^\\s"'{][^\\s"']*)`, "gi");
  return (text) => matches(withoutComments(text), value).flatMap(urlsOrVariable);
}

/** The URLs under these dotted paths of a TOML file. */
function urlsInToml(...paths: string[]): (text: string) => string[] {
  const child = (table: unknown, key: string) => z.record(z.string(), z.unknown()).safeParse(table).data?.[key];
  const withoutPublishing = (key: string, value: unknown) => (key === "publish-url" ? undefined : value);
  return (text) => {
    const document: unknown = parseToml(text);
    const values = paths.map((path) => path.split(".").reduce(child, document));
    return urlsIn(JSON.stringify(values, withoutPublishing));
  };
}

/** The URLs in the text and the `value` of the XML elements whose path matches. */
function urlsInXml(wanted: RegExp): (text: string) => string[] {
  return (text) => {
    const parser = new SaxesParser();
    const path: string[] = [];
    const urls: string[] = [];
    const take = (value = "") => void (wanted.test(path.slice(-3).join("/")) && urls.push(...urlsOrVariable(value)));
    parser.on("opentag", ({ name, attributes }) => {
      path.push(name);
      take(attributes.value);
    });
    parser.on("text", take);
    parser.on("closetag", () => void path.pop());
    parser.write(text.trimStart()).close();
    return urls;
  };
}

const dependencies = z.record(z.string(), z.unknown()).catch({});
const manifest = z.object({ dependencies, devDependencies: dependencies, optionalDependencies: dependencies });

function urlsInPackageJson(text: string): string[] {
  const all = Object.values(manifest.parse(JSON.parse(text))).flatMap((table) => Object.entries(table));
  return all.flatMap(([name, version]) => [...(INSTALL_DOWNLOADS.get(name) ?? []), ...urlsOfVersion(String(version))]);
}

/** In place of a version, npm takes a URL, "github:owner/name" and the like, or just "owner/name". */
function urlsOfVersion(version: string): string[] {
  if (/^(github:|gist:|\w[\w.-]*\/[\w.-]+(#|$))/.test(version)) return [GITHUB];
  if (version.startsWith("gitlab:")) return ["https://gitlab.com"];
  return version.startsWith("bitbucket:") ? ["https://bitbucket.org"] : urlsIn(version);
}

function urlsInNodeLockfile(text: string): string[] {
  // How the lockfiles of npm, of Yarn and pnpm, and of Bun begin a package's entry.
  const installed = matches(text, /(?:node_modules\/|^ {0,2}["']?\/?|\[")((?:@[\w.-]+\/)?[\w.-]+)(?:": ?\{|@)/gm);
  return [
    ...urlsAt("resolved|resolution|tarball|repo")(text),
    // Bun writes a package's source into the first two items of a list.
    ...matches(text, /: \[("[^"\n]*"(?:, "[^"\n]*")?)/g).flatMap(urlsIn),
    ...(/[@"]github:/.test(text) ? [GITHUB] : []),
    ...installed.flatMap((name) => INSTALL_DOWNLOADS.get(name) ?? []),
  ];
}

const urlsInRequirements = (text: string) => urlsIn(withoutComments(text));
const urlsInPythonLockfile = urlsAt("url|registry|git|file");
/** uv downloads a Python if the machine has none that fits. */
const UV_PYTHONS = "https://releases.astral.sh";
const UV_KEYS = ["index", "index-url", "extra-index-url", "find-links", "sources", "dev-dependencies"];
const PYPROJECT_KEYS = [
  ...["project.dependencies", "project.optional-dependencies", "dependency-groups", "build-system.requires"],
  ...["source", "dependencies", "dev-dependencies", "group"].map((key) => `tool.poetry.${key}`),
  ...UV_KEYS.map((key) => `tool.uv.${key}`),
  "tool.pdm.source",
];

/** Cargo.lock names crates.io by its old index on GitHub, which cargo no longer fetches. */
const urlsInCargoLock = (text: string) =>
  urlsAt("source")(text).filter((url) => !url.endsWith("/rust-lang/crates.io-index"));

function urlsInGradleScript(text: string): string[] {
  const repositories = matches(withoutComments(text), /\bmaven\s*(\{(?:[^{}]|\{[^{}]*\})*|\([^()]*)/g).flatMap(urlsIn);
  return [...repositories, ...(/\bgoogle\s*[({]/.test(text) ? ["https://dl.google.com"] : [])];
}

function urlsInWrapperProperties(text: string): string[] {
  const urls = urlsAt("distributionUrl|wrapperUrl")(text.replaceAll("\\:", ":"));
  // Gradle's own server redirects to a release on GitHub.
  return urls.some((url) => url.startsWith("https://services.gradle.org/")) ? [...urls, GITHUB] : urls;
}

function urlsInGemfile(text: string): string[] {
  const usesGitHub = /(\bgithub:|:github *=>|^ *github\b) *["']/m.test(withoutComments(text));
  return [...urlsAt("source|\\bgit")(text), ...(usesGitHub ? [GITHUB] : [])];
}

export const SOURCE_FILES: Record<Exclude<Ecosystem, "github">, SourceFile[]> = {
  npm: [
    { name: "package.json", urls: urlsInPackageJson },
    { name: /^(package-lock\.json|npm-shrinkwrap\.json|(yarn|bun)\.lock|pnpm-lock\.yaml)$/, urls: urlsInNodeLockfile },
    { name: /^\.(npmrc|yarnrc)$/, isSettings: true, urls: urlsAt("registry|mirror|disturl|binary_host|binary_site") },
    { name: ".yarnrc.yml", isSettings: true, urls: urlsAt("npmRegistryServer") },
    { name: "bunfig.toml", isSettings: true, urls: urlsInToml("install.registry", "install.scopes") },
  ],
  pypi: [
    { name: "pyproject.toml", urls: urlsInToml(...PYPROJECT_KEYS) },
    { name: /^([\w.-]*[-_])?requirements([-_.][\w.-]*)?\.txt$/, urls: urlsInRequirements },
    { name: /\.txt$/, folder: "requirements", urls: urlsInRequirements },
    { name: "uv.lock", urls: (text) => [...urlsInPythonLockfile(text), UV_PYTHONS] },
    { name: /^(poetry\.lock|pdm\.lock|Pipfile|Pipfile\.lock)$/, urls: urlsInPythonLockfile },
    { name: /^(setup\.py|setup\.cfg|tox\.ini)$/, urls: none },
    { name: "uv.toml", isSettings: true, urls: urlsInToml(...UV_KEYS) },
    { name: "pip.conf", isSettings: true, urls: urlsInRequirements },
  ],
  // Go's proxy serves every public module, whichever host its name begins with.
  go: [{ name: /^go\.(mod|work)$/, urls: none }],
  crates: [
    { name: "Cargo.toml", urls: urlsAt("\\bgit") },
    { name: "Cargo.lock", urls: urlsInCargoLock },
    { name: /^config(\.toml)?$/, folder: ".cargo", isSettings: true, urls: urlsInToml("registries", "source") },
  ],
  maven: [
    { name: "pom.xml", urls: urlsInXml(/^(repositories|pluginRepositories)\/\w+\/url$/) },
    { name: /^(build|settings)\.gradle(\.kts)?$/, urls: urlsInGradleScript },
    { name: "gradle-wrapper.properties", folder: "gradle/wrapper", isSettings: true, urls: urlsInWrapperProperties },
    { name: "maven-wrapper.properties", folder: ".mvn/wrapper", isSettings: true, urls: urlsInWrapperProperties },
  ],
  rubygems: [
    { name: /^(Gemfile|gems\.rb)$/, urls: urlsInGemfile },
    { name: "Gemfile.lock", urls: urlsAt("remote") },
    { name: /\.gemspec$/, urls: none },
  ],
  nuget: [
    { name: /\.(slnx?|csproj|fsproj|vbproj)$/, urls: none },
    { name: /^nuget\.config$/i, isSettings: true, urls: urlsInXml(/\/packageSources\/add$/) },
  ],
};

/** The manifests of package managers whose hosts we do not know. */
export const OTHER_MANIFESTS = [
  ...["composer.json", "mix.exs", "rebar.config", "gleam.toml", "pubspec.yaml", "Package.swift", "Podfile"],
  ...["deno.json", "deno.jsonc", "elm.json", "build.sbt", "deps.edn", "project.clj", "stack.yaml", "cabal.project"],
  ...["environment.yml", "environment.yaml", "pixi.toml", "renv.lock", "Project.toml", "cpanfile", "dune-project"],
  ...["conanfile.txt", "conanfile.py", "vcpkg.json", "build.zig.zon", "MODULE.bazel", "WORKSPACE", "shard.yml"],
];
