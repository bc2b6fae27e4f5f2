import { type DetectedProject, detectNode, detectPackages, type Packages, type Project } from "../detect-project.ts";
import { buildFileText, type ProposedCheck, type ToolProposal } from "./proposal.ts";
import { firstHarmless, sideEffectsOf } from "./side-effects.ts";

const from = "package.json";

/** For each check, the names that its script usually has, in order of preference. */
const SCRIPTS = {
  build: ["build"],
  lint: ["lint:check", "lint:ci", "lint"],
  types: ["typecheck", "type-check", "check-types", "check:types", "types:check", "test:types", "lint:types", "tsc"],
};
/** For a project whose "test" script watches or deploys. */
const OTHER_TEST_SCRIPTS = ["test:ci", "test:run", "test:once", "test:unit"];

const OUTPUT_FOLDER = /^\/?(?:\*\*\/)?(dist|build|lib|out|\.next|\.output|\.svelte-kit|public\/build)[/*]*$/;

export async function proposeNode(project: Project): Promise<ToolProposal | undefined> {
  const packages = await detectPackages(project);
  if (!packages) return undefined;
  const { manager, manifest, setup } = packages;
  const scripts = Object.keys(manifest.scripts).filter((name) => String(manifest.scripts[name] ?? "").trim());
  const effectsOf = (script: string) => sideEffectsOf(project, [`npm run ${script}`], scripts);
  const checkFor = async (name: string, usual: string[]): Promise<ProposedCheck | undefined> => {
    const present = usual.filter((script) => scripts.includes(script));
    const script = await firstHarmless(present, effectsOf);
    return script ? { name, run: `${manager} run ${script}`, from } : undefined;
  };

  const testCheck = async () => {
    const detected = await detectNode(project);
    if (!detected) return undefined;
    // A test script that also formats is still the project's test command. What a check rewrites is undone.
    if ((await effectsOf("test")).some((effect) => effect !== "rewrites")) return checkFor("test", OTHER_TEST_SCRIPTS);
    const { test, junit } = withReporter(detected, packages);
    return { name: "test", run: test, junit, from };
  };

  const checks = [
    (await ignoresBuildOutput(project)) ? await checkFor("build", SCRIPTS.build) : undefined,
    await checkFor("lint", SCRIPTS.lint),
    await checkFor("types", SCRIPTS.types),
    await testCheck(),
  ].filter((check) => check !== undefined);
  return { tool: manager, setup: setup ? [{ run: setup, from }] : [], checks };
}

/** Otherwise the build would rewrite committed files, or leave new ones that an agent's next build would commit. */
async function ignoresBuildOutput(project: Project): Promise<boolean> {
  const lines = (await buildFileText(project, ".gitignore")).split("\n");
  const ignored = lines.flatMap((line) => OUTPUT_FOLDER.exec(line.trim())?.[1] ?? []);
  return ignored.length > 0 && (ignored.includes("dist") || !project.names.includes("dist"));
}

/** Adds a reporter that names every test, so that we can notice when a test disappears. */
function withReporter(
  detected: DetectedProject,
  { manager, manifest }: Packages,
): DetectedProject & { junit?: string } {
  const script = String(manifest.scripts.test).trim();
  const run = manager === "npm" ? `${detected.test} --` : detected.test;
  if (/^vitest( [\w =./-]*)?$/.test(script) && !/--(reporter|outputFile)/.test(script)) {
    const junit = "node_modules/.cache/junit.xml";
    return { ...detected, junit, test: `${run} --reporter=default --reporter=junit --outputFile.junit=${junit}` };
  }
  // Node ignores flags after a file name, so only the bare `node --test` can be given a reporter.
  return script === "node --test" ? { ...detected, test: `${run} --test-reporter=tap` } : detected;
}
