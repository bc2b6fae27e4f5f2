// Records the real tools' output for the fast tests. Install the tools first, with "npx tsx test/real/install.ts".
// Usage: npx tsx scripts/record-logs.ts [tool | tool/project]...
import { inColour, loadProjects, withFiles } from "../test/checks/tools/project.ts";
import { type Recording, record, saveRecordings } from "../test/checks/tools/recording.ts";

const wanted = process.argv.slice(2);
const isWanted = (name: string) => wanted.length === 0 || wanted.some((it) => `${name}/`.startsWith(`${it}/`));
const { suites, samples } = await loadProjects(wanted.map((name) => name.replace(/\/.*/, "")));

for (const [name, suite] of suites.filter(([name]) => isWanted(name))) {
  const recordings: Record<string, Recording> = { run: await record(suite) };
  if (suite.colours) recordings.colours = await record(inColour(suite));
  for (const [change, files] of Object.entries({ fix: suite.fix, ...suite.fakes }))
    recordings[change] = await record(withFiles(suite, files));
  saveRecordings(name, recordings);
  console.log(`Recorded ${name}`);
}
for (const [name, sample] of samples.filter(([name, { printed }]) => isWanted(name) && !printed)) {
  saveRecordings(name, { run: await record(sample) });
  console.log(`Recorded ${name}`);
}
