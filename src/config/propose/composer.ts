import { posix } from "node:path";
import { quote } from "shlex";
import * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import type { Project } from "../detect-project.ts";
import { buildFileText, firstPresent, type ProposedCheck, type ToolProposal } from "./proposal.ts";
import { firstHarmless, sideEffectsOf } from "./side-effects.ts";

const from = "composer.json";

const SCRIPTS = {
  lint: ["lint", "cs", "cs-check", "cs:check", "check-style", "phpcs"],
  types: ["phpstan", "psalm", "analyse", "analyze", "types"],
  test: ["test", "tests", "phpunit"],
};

const commands = z
  .union([z.string(), z.array(z.string())])
  .transform((script) =>
    [script]
      .flat()
      .map((command) => command.trim())
      .filter(Boolean),
  )
  .catch([]);

const manifestSchema = z.object({
  scripts: z.record(z.string(), commands).catch({}),
  "require-dev": z.record(z.string(), z.unknown()).catch({}),
  config: z.object({ "vendor-dir": z.string().optional(), "bin-dir": z.string().optional() }).catch({}),
});

type Manifest = z.output<typeof manifestSchema>;

export async function proposeComposer(project: Project): Promise<ToolProposal | undefined> {
  if (!project.names.includes(from)) return undefined;
  const manifest = parseManifest(await buildFileText(project, from));
  const { scripts, config } = manifest;
  const vendor = config["vendor-dir"] ?? "vendor";
  // PHPUnit's own output names only the tests that failed.
  const junit = posix.join(vendor, "junit.xml");

  const checks: ProposedCheck[] = [];
  for (const [name, usual] of Object.entries(SCRIPTS)) {
    const present = usual.filter((script) => scripts[script]?.length);
    const script = await firstHarmless(present, (it) => sideEffectsOf(project, commandsOf(it, scripts)));
    if (!script) continue;
    // By default, Composer ends a script after 300 seconds.
    const run = `composer run-script --timeout=0 ${script}`;
    const isPlainRunner = /^(@php )?([\w./]*\/)?(phpunit|pest)( (?!--log-junit)[\w=./-]+)*$/.test(
      String(scripts[script]),
    );
    checks.push(
      isPlainRunner ? { name, run: `${run} -- --log-junit ${quote(junit)}`, junit, from } : { name, run, from },
    );
  }
  const settings = firstPresent(project, "phpunit.xml", "phpunit.dist.xml", "phpunit.xml.dist");
  if (settings && !checks.some(({ name }) => name === "test")) {
    const runner = "pestphp/pest" in manifest["require-dev"] ? "pest" : "phpunit";
    const program = posix.join(config["bin-dir"] ?? `${vendor}/bin`, runner);
    checks.push({ name: "test", run: `${quote(program)} --log-junit ${quote(junit)}`, junit, from: settings });
  }
  // Without a committed lockfile, "install" would go by the one that the last setup left.
  const install = `composer ${project.names.includes("composer.lock") ? "install" : "update"} --no-interaction --no-progress`;
  return checks.length > 0 ? { tool: "php", setup: [{ run: install, from }], checks } : undefined;
}

/** A script's shell commands, with those of the scripts that it names as "@other". */
function commandsOf(script: string, scripts: Manifest["scripts"]): string[] {
  const reached = new Set([script]);
  const found: string[] = [];
  for (const name of reached) {
    for (const command of scripts[name] ?? []) {
      const other = /^(?:@|@?composer (?:run(?:-script)? )?)(\S+)/.exec(command)?.[1];
      if (other && Object.hasOwn(scripts, other)) reached.add(other);
      found.push(command.replace(/^@/, ""));
    }
  }
  return found;
}

function parseManifest(text: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new UsageError(`${from}: not a valid JSON object; repair it, and try again`);
  }
}
