import { posix } from "node:path";
import { detectPackages, type Packages, type Project, projectOf } from "../../config/detect-project.ts";
import { javaVersionOf } from "../../config/propose/jvm.ts";
import { buildFileText, firstPresent } from "../../config/propose/proposal.ts";
import { proposeRuby } from "../../config/propose/ruby.ts";
import { pythonManager } from "../../config/propose-python.ts";
import type { ProjectFiles } from "../../model/loop.ts";

export type Step =
  | { uses: string; with: Record<string, string | boolean> }
  | { run: string; "working-directory"?: string; env?: Record<string, string> };

/** The steps that install what a hosted runner lacks. They must run before the sandbox makes the PATH read-only. */
export async function toolSteps(files: ProjectFiles, directory: string): Promise<Step[]> {
  const project = await projectOf(files);
  const pathOf = (...wanted: string[]) => {
    const name = firstPresent(project, ...wanted);
    return name && posix.join(directory, name);
  };
  const [node, python] = [pathOf(".nvmrc", ".node-version"), pathOf(".python-version")];
  const [packages, manager] = [await detectPackages(project), await pythonManager(project)];
  const installer = packages && installerOf(packages);
  const steps: (Step | "" | undefined)[] = [
    // No cache: an agent could tamper with it, and other workflows would restore it.
    node && { uses: "actions/setup-node@v6", with: { "node-version-file": node, "package-manager-cache": false } },
    installer && { run: installer },
    python && { uses: "actions/setup-python@v6", with: { "python-version-file": python } },
    manager && { run: `pipx install ${manager}` },
    pathOf("rust-toolchain.toml", "rust-toolchain") && {
      run: "rustup toolchain install",
      "working-directory": directory || undefined,
    },
    await javaStep(project, pathOf(".java-version")),
    await rubyStep(project, directory),
    await dotnetStep(project, pathOf("global.json")),
  ];
  return steps.filter((step) => typeof step === "object");
}

/** The default JDK of the ubuntu-24.04 runner, which also has Maven, Gradle, Composer, CMake and the .NET SDK. */
const RUNNERS_JAVA = 17;

async function javaStep(project: Project, versionFile: string | undefined): Promise<Step | undefined> {
  const [uses, distribution] = ["actions/setup-java@v5", "temurin"];
  if (versionFile) return { uses, with: { distribution, "java-version-file": versionFile } };
  const version = (await javaVersionOf(project)) ?? RUNNERS_JAVA;
  return version > RUNNERS_JAVA ? { uses, with: { distribution, "java-version": String(version) } } : undefined;
}

/** Hosted runners list Ruby, but not Bundler. */
async function rubyStep(project: Project, directory: string): Promise<Step | undefined> {
  if (!(await proposeRuby(project))) return undefined;
  // To this action, "ruby" means the latest stable release.
  const version = firstPresent(project, ".ruby-version") ?? "ruby";
  return {
    uses: "ruby/setup-ruby@v1",
    with: { "ruby-version": version, ...(directory && { "working-directory": directory }) },
  };
}

async function dotnetStep(project: Project, path: string | undefined): Promise<Step | undefined> {
  const pinsSdk = /"sdk"\s*:\s*\{[^}]*"version"/.test(await buildFileText(project, "global.json"));
  return path && pinsSdk ? { uses: "actions/setup-dotnet@v5", with: { "global-json-file": path } } : undefined;
}

/** Hosted runners have npm and Yarn 1. */
function installerOf({ manager, manifest: { packageManager } }: Packages): string | undefined {
  if (manager === "bun") return "npm install --global bun";
  if (manager !== "npm" && packageManager) return "corepack enable";
  return manager === "pnpm" ? "npm install --global pnpm" : undefined;
}
