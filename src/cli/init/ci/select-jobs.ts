import type { ReadJob } from "./choose-entries.ts";
import type { LeftOut } from "./find-jobs.ts";
import { isTest, type JobCheck, keyOf } from "./job-check.ts";
import { byNewestVersions, isUnusual } from "./matrix.ts";
import { versionsOf } from "./merge-tools.ts";
import { cmakeFoldersOf, whyNeedsOwnCheckout } from "./own-checkout.ts";

/**
 * The jobs that add a check for the project in `directory`, with the main test job first. Its tools and its install
 * win where the jobs disagree.
 */
export function selectJobs(all: ReadJob[], directory: string): { jobs: ReadJob[]; leftOut: LeftOut[] } {
  const leftOut: LeftOut[] = [];
  const drop = ({ from }: ReadJob, why: string, mayMatter = false) => void leftOut.push({ from, why, mayMatter });
  const isHere = ({ scripts }: JobCheck) => !directory || `${scripts.at(-1)?.folder}/`.startsWith(`${directory}/`);
  const usable = all.filter((job) => (job.useless ? drop(job, job.useless.why, job.useless.mayMatter) : true));
  const hasLinuxTests = usable.some(({ system, checks }) => system === "Linux" && checks.some(isTest));
  const jobs: ReadJob[] = [];
  const taken = new Map<string, string>();
  for (const job of usable.sort(byImportance)) {
    const checks = job.checks.filter(isHere);
    const repeats = checks.map((check) => taken.get(keyOf(check)) ?? taken.get(keyForAnyVersion(check, job)));
    const isForUs = job.system === "Linux" || (job.system === "macOS" && !hasLinuxTests && checks.some(isTest));
    const conflict = conflictWith(jobs, job);
    if (checks.length > 0 && repeats.every(Boolean)) {
      drop(job, `it repeats the checks of ${repeats[0]}, perhaps with other versions`);
      if (isForUs) leftOut.push(...job.leftOut.filter(({ mayMatter }) => mayMatter));
    } else if (!isForUs)
      drop(job, `it runs only on ${job.system}`, checks.length > 0 || job.leftOut.some((it) => it.mayMatter));
    else if (checks.length === 0 && job.checks.length > 0) drop(job, `its checks run outside ${directory}/`);
    else if (conflict) drop(job, conflict, true);
    else {
      leftOut.push(...job.leftOut);
      if (checks.length === 0) continue;
      for (const { scripts } of job.checks.filter((check) => !isHere(check))) {
        leftOut.push({
          from: job.from,
          step: scripts.at(-1)?.statements.at(-1)?.text,
          why: `it runs outside ${directory}/`,
          mayMatter: false,
        });
      }
      for (const key of checks.flatMap((check) => [keyOf(check), keyForAnyVersion(check, job)]))
        if (!taken.has(key)) taken.set(key, job.from);
      const notes =
        job.system === "Linux" ? job.notes : [...job.notes, `it runs on ${job.system}, and the workflow on Linux`];
      jobs.push({ ...job, checks, notes });
    }
  }
  return { jobs, leftOut };
}

function conflictWith(earlier: ReadJob[], job: ReadJob): string | undefined {
  const folders = cmakeFoldersOf(job);
  const sharing = earlier.find((it) => cmakeFoldersOf(it).some((folder) => folders.includes(folder)));
  if (sharing) return `it builds in the same folder as ${sharing.from}`;
  const [main] = earlier;
  if (!main) return undefined;
  const [wanted, used] = [mainVersionOf(job), mainVersionOf(main)];
  const namesItsVersion = job.checks.some((check) => keyForAnyVersion(check, job) !== keyOf(check));
  if (used && wanted !== used && namesItsVersion)
    return `its commands are for version ${wanted}, and the workflow installs ${used}`;
  return whyNeedsOwnCheckout(job);
}

/** A check's key without its tool's version, for CI that has one job for each version in place of a matrix. */
function keyForAnyVersion(check: JobCheck, job: ReadJob): string {
  const version = mainVersionOf(job);
  return keyOf(check).replace(/\d+(\.\d+)*/g, (number) => (number === version ? "<version>" : number));
}

const mainVersionOf = ({ tools }: ReadJob): string => String(tools.flatMap(versionsOf)[0] ?? "");

function byImportance(one: ReadJob, other: ReadJob): number {
  const merits = (job: ReadJob) => [
    Number(job.system === "Linux" || job.checks.some(isTest)),
    Number(job.checks.some(isTest)),
    Number(job.system === "Linux"),
    Number(!isUnusual(job.from) && !whyNeedsOwnCheckout(job)),
    job.checks.some(isTest) ? job.size : 0,
  ];
  const [first, second] = [merits(one), merits(other)];
  const byMerit = first.map((merit, at) => (second[at] ?? 0) - merit).find(Boolean);
  const areTests = one.checks.some(isTest) && other.checks.some(isTest);
  return (
    byMerit ?? (areTests ? byNewestVersions({ version: mainVersionOf(one) }, { version: mainVersionOf(other) }) : 0)
  );
}
