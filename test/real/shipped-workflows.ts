import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);

/** The workflow that the README tells users to copy: its first YAML block. */
export function readmeWorkflow(): string {
  const block = /^```yaml\n(.*?)^```/ms.exec(readFileSync(new URL("README.md", root), "utf8"))?.[1];
  if (!block) throw new Error("README.md has no yaml block; its first one must be the workflow");
  return block;
}

/** Every workflow that the project runs or hands out, by where it is kept. */
export function shippedWorkflows(): { source: string; read: () => string }[] {
  const own = [".github/workflows", "examples", "scripts/first-real-run/files"].flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true, encoding: "utf8" })
      .map((file) => `${folder}/${file}`)
      // An example may also be a loop file, which has no jobs.
      .filter((path) => /\.ya?ml$/.test(path) && /^jobs:/m.test(readFileSync(new URL(path, root), "utf8"))),
  );
  return [
    ...own.map((source) => ({ source, read: () => readFileSync(new URL(source, root), "utf8") })),
    { source: "README.md", read: readmeWorkflow },
  ];
}
