import type { ProposedCommand } from "../../../config/propose-checks.ts";
import { FileReader } from "../file-reader.ts";
import { ownRepository } from "../own-address.ts";
import { type ReadJob, readEntries } from "./choose-entries.ts";
import { findJobs, type LeftOut } from "./find-jobs.ts";
import { type CiCheck, mergeChecks, mergeInstalls } from "./merge-commands.ts";
import { mergeTools, type SourcedStep } from "./merge-tools.ts";
import { selectJobs } from "./select-jobs.ts";
import type { ServiceSettings } from "./services.ts";

export interface SourcedService {
  name: string;
  settings: ServiceSettings;
  from: string;
}

/** What the workflows that run on pull requests do, as one job that a loop can be. */
export interface Ci {
  tools: SourcedStep[];
  services: SourcedService[];
  /** The checkout's input of that name. */
  submodules?: string;
  setup: ProposedCommand[];
  checks: CiCheck[];
  /** The entry that was taken from each matrix. */
  choices: { from: string; text: string }[];
  /** How the loop differs from a job, where that might change a result. */
  notes: { from: string; text: string }[];
  leftOut: LeftOut[];
  /** The workflows that do not run on pull requests. */
  otherWorkflows: string[];
}

/** Reads the repository's workflows for the project in `directory`. It runs nothing that it reads. */
export async function readCi(root: string, directory: string, defaultBranch: string | undefined): Promise<Ci> {
  const reader = new FileReader(root);
  const found = await findJobs(reader, defaultBranch, await ownRepository());
  const { jobs, leftOut } = selectJobs(
    found.jobs.flatMap((job) => {
      try {
        return readEntries(job, reader);
      } catch {
        // Such as a script that is nested too deeply for the parser. The other jobs are still of use.
        found.leftOut.push({ from: job.from, why: "init cannot understand it", mayMatter: true });
        return [];
      }
    }),
    directory,
  );
  const { tools, notes } = mergeTools(jobs.flatMap(({ tools, from }) => tools.map((step) => ({ step, from }))));
  const services = mergeServices(jobs);
  const unread = [...reader.skipped].filter(([path]) => /\.ya?ml$/.test(path));
  return {
    tools,
    services: services.taken,
    submodules: jobs.find(({ submodules }) => submodules)?.submodules,
    setup: mergeInstalls(jobs, directory, reader),
    checks: mergeChecks(jobs, directory, reader),
    choices: jobs.flatMap(({ from, choice }) => (choice ? [{ from, text: choice }] : [])),
    notes: distinct([
      ...jobs.flatMap(({ from, notes }) => notes.map((text) => ({ from, text }))),
      ...notes,
      ...services.notes,
    ]),
    leftOut: distinct([...unread.map(([from, why]) => ({ from, why, mayMatter: true })), ...leftOut, ...found.leftOut]),
    otherWorkflows: found.otherWorkflows,
  };
}

const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** Two services cannot share a name or a port, so the first one is taken. */
function mergeServices(jobs: ReadJob[]) {
  const taken: SourcedService[] = [];
  const notes: Ci["notes"] = [];
  const portsOf = ({ ports = [] }: ServiceSettings) => ports.map((mapping) => mapping.split(":").at(-2));
  for (const { services, from } of jobs) {
    for (const [name, settings] of Object.entries(services)) {
      const earlier = taken.find(
        (it) => it.name === name || portsOf(it.settings).some((port) => portsOf(settings).includes(port)),
      );
      if (!earlier) taken.push({ name, settings, from });
      else if (JSON.stringify(earlier.settings) !== JSON.stringify(settings)) {
        notes.push({
          from,
          text: `its checks use the service ${earlier.name} of ${earlier.from}, in place of its own ${name}`,
        });
      }
    }
  }
  return { taken, notes };
}
