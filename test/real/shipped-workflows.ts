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
  const own = readdirSync(new URL(".github/workflows", root)).map((file) => `.github/workflows/${file}`);
  return [
    ...own.map((source) => ({ source, read: () => readFileSync(new URL(source, root), "utf8") })),
    { source: "README.md", read: readmeWorkflow },
  ];
}
