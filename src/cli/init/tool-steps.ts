import { posix } from "node:path";
import { detectPackages, type Packages, projectOf } from "../../config/detect-project.ts";
import { pythonManager } from "../../config/propose-python.ts";
import type { ProjectFiles } from "../../model/loop.ts";

export type Step =
  { uses: string; with: Record<string, string | boolean> } | { run: string; "working-directory"?: string };

/** The steps that install what a hosted runner lacks. They must run before the sandbox makes the PATH read-only. */
export async function toolSteps(files: ProjectFiles, directory: string): Promise<Step[]> {
  const project = await projectOf(files);
  const pathOf = (...wanted: string[]) => {
    const name = wanted.find((candidate) => project.names.includes(candidate));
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
  ];
  return steps.filter((step) => typeof step === "object");
}

/** Hosted runners have npm and Yarn 1. */
function installerOf({ manager, manifest: { packageManager } }: Packages): string | undefined {
  if (manager === "bun") return "npm install --global bun";
  if (manager !== "npm" && packageManager) return "corepack enable";
  return manager === "pnpm" ? "npm install --global pnpm" : undefined;
}
