import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { Loop, ProjectFiles } from "../model/loop.ts";
import { decodeText } from "../text/decode.ts";

export interface DetectedProject {
  /** The command that runs the tests. */
  test: string;
  setup?: string;
}

export interface Project {
  names: string[];
  list(folder: string): Promise<string[]>;
  /** Empty for a missing file. */
  text(path: string): Promise<string>;
}

/** How this project's tests are run, judged by the files at its root. */
export async function detectProject(files: ProjectFiles): Promise<DetectedProject | undefined> {
  const project = await projectOf(files);
  const node = await detectNode(project);
  if (node) return node;
  const test = (await makeTestCommand(project)) ?? (await languageTestCommand(project));
  return test ? { test } : undefined;
}

/** Python test files come last, because a Go or Rust project may contain one too. */
export async function languageTestCommand(project: Project): Promise<string | undefined> {
  if (await pytestSettingsFile(project)) return "pytest";
  if (project.names.includes("go.mod")) return "go test ./...";
  if (project.names.includes("Cargo.toml")) return cargoTestCommand(await project.text("Cargo.toml"));
  return (await hasPytestFiles(project)) ? "pytest" : undefined;
}

/** In a workspace whose root is a package too, a plain `cargo test` leaves out the other members. */
function cargoTestCommand(manifest: string): string {
  return /^[ \t]*(\[[ \t]*workspace[ \t]*[.\]]|workspace\.members\b)/m.test(manifest)
    ? "cargo test --workspace"
    : "cargo test";
}

const table = z.record(z.string(), z.unknown()).catch({});

const manifestSchema = z.object({
  scripts: table,
  dependencies: table,
  devDependencies: table,
  optionalDependencies: table,
  peerDependencies: table,
  workspaces: z.unknown().optional(),
  packageManager: z.string().catch(""),
});

type Manifest = z.output<typeof manifestSchema>;

export interface Packages {
  manager: (typeof PACKAGE_MANAGERS)[number]["name"];
  manifest: Manifest;
  setup?: string;
}

const FROZEN = "install --frozen-lockfile";

/** `locked` and `unlocked` are the arguments that install with and without a lockfile. Neither writes one. */
const PACKAGE_MANAGERS = [
  { name: "pnpm", lockfiles: ["pnpm-lock.yaml"], locked: FROZEN, unlocked: "install --no-lockfile" },
  { name: "yarn", lockfiles: ["yarn.lock"], locked: FROZEN, unlocked: "install --no-lockfile" },
  { name: "bun", lockfiles: ["bun.lock", "bun.lockb"], locked: FROZEN, unlocked: "install --no-save" },
  {
    name: "npm",
    lockfiles: ["package-lock.json", "npm-shrinkwrap.json"],
    locked: "ci",
    unlocked: "install --no-package-lock",
  },
] as const;

export async function detectNode(project: Project): Promise<DetectedProject | undefined> {
  const { manager, setup, manifest } = (await detectPackages(project)) ?? {};
  const script = manifest?.scripts.test;
  if (typeof script !== "string" || !script.trim() || /no test specified/i.test(script)) return undefined;
  // "bun test" would start Bun's own test runner instead of the package's script.
  return { test: manager === "bun" ? "bun run test" : `${manager} test`, setup };
}

/** A JavaScript project's package manager, and how it installs, if there is anything to install. */
export async function detectPackages({ names, text }: Project): Promise<Packages | undefined> {
  if (!names.includes("package.json")) return undefined;
  const manifest = parseManifest(await text("package.json"));
  const lockedBy = PACKAGE_MANAGERS.filter(({ lockfiles }) => lockfiles.some((name) => names.includes(name)));
  const declared = PACKAGE_MANAGERS.find(({ name }) => manifest.packageManager.startsWith(`${name}@`));
  const [pnpm, yarn, , npm] = PACKAGE_MANAGERS;
  const manager = declared ?? lockedBy[0] ?? (names.includes("pnpm-workspace.yaml") ? pnpm : npm);
  const isLocked = lockedBy.includes(manager);
  const found = { manager: manager.name, manifest };
  // From version 2 on, Yarn has other flags, always writes a lockfile, and runs no script before an install.
  if (manager === yarn && (names.includes(".yarnrc.yml") || /^yarn@(?![01]\.)/.test(manifest.packageManager))) {
    return { ...found, setup: `yarn install ${isLocked ? "--immutable" : "--no-immutable"}` };
  }
  if (!hasDependencies(manifest) && !names.includes("pnpm-workspace.yaml")) return found;
  return { ...found, setup: `${manager.name} ${isLocked ? manager.locked : manager.unlocked}` };
}

function parseManifest(text: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new UsageError('package.json: not a valid JSON object; repair it, or name a check, as in --check "npm test"');
  }
}

function hasDependencies(manifest: Manifest): boolean {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies, workspaces } = manifest;
  const all = { ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies };
  return workspaces !== undefined || Object.keys(all).length > 0;
}

export const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];

/** The Makefile's text, or "" if there is none. */
export async function makefileOf({ names, text }: Project): Promise<string> {
  const name = MAKEFILES.find((candidate) => names.includes(candidate));
  return name ? text(name) : "";
}

export async function makeTargets(project: Project): Promise<string[]> {
  const rules = (await makefileOf(project)).matchAll(/^([^\s:=#][^:=#\n\r\u2028\u2029]*):(?!:*=)/gm);
  return [...rules].flatMap(([, list = ""]) => list.split(/\s+/));
}

export async function makeTestCommand(project: Project): Promise<string | undefined> {
  const targets = await makeTargets(project);
  const target = ["test", "check"].find((name) => targets.includes(name));
  return target && `make ${target}`;
}

/** The first settings file that mentions pytest. */
export async function pytestSettingsFile({ names, text }: Project): Promise<string | undefined> {
  if (names.includes("pytest.ini")) return "pytest.ini";
  for (const name of ["pyproject.toml", "setup.cfg", "tox.ini"]) if (/\bpytest\b/.test(await text(name))) return name;
  return undefined;
}

async function hasPytestFiles({ names, list }: Project): Promise<boolean> {
  const folders = ["tests", "test"].filter((name) => names.includes(name));
  const inside = async (folder: string) => (await list(folder)).map((name) => `${folder}/${name}`);
  const paths = (await Promise.all(folders.map(inside))).flat();
  const deeper = (await Promise.all(paths.filter((path) => !path.includes(".")).map(inside))).flat();
  const testFile = /(^|\/)(conftest|test_[^/]*|[^/]*_test)\.py$/;
  return [...names, ...paths, ...deeper].some((path) => testFile.test(path));
}

/** The install command for a JavaScript project whose loop has no `setup`. Unlike `npm ci`, it keeps node_modules. */
export async function detectInstall(files: ProjectFiles): Promise<Loop["install"]> {
  const { manager, setup } = (await detectPackages(await projectOf(files)).catch(() => undefined)) ?? {};
  if (!manager) return undefined;
  const command = manager === "npm" ? "npm install --no-save --no-audit --no-fund" : (setup ?? `${manager} install`);
  return { command, needed: !!setup };
}

const LARGEST_MIB = 4;

export async function projectOf(files: ProjectFiles): Promise<Project> {
  return {
    names: await files.list(""),
    list: (folder) => files.list(folder),
    async text(path) {
      const bytes = (await files.read(path)) ?? Buffer.alloc(0);
      if (bytes.length <= LARGEST_MIB << 20) return decodeText(bytes);
      throw new UsageError(
        `${path}: the file is larger than ${LARGEST_MIB} MiB; write the loop file's checks and setup by hand`,
      );
    },
  };
}
