import type { Project } from "../detect-project.ts";
import { buildFileText, firstPresent, type ProposedCheck, type ToolProposal } from "./proposal.ts";

/** Gems go into the work tree, because the machine's own gem folder is read-only in the sandbox. */
const BUNDLE = "BUNDLE_PATH=vendor/bundle bundle";

const DECLARED_TASK =
  /\b(Rake::TestTask|Minitest::TestTask|RSpec::Core::RakeTask)\.(?:new|create)(?:[( ] *[:"']?(\w+))?/g;
const PLAIN_TASK = /^[ \t]*task[( ] *[:"']?(test|spec)\b/gm;

export async function proposeRuby(project: Project): Promise<ToolProposal | undefined> {
  const gemfile = firstPresent(project, "Gemfile");
  const launcher = gemfile ? `${BUNDLE} exec ` : "";
  const test = await testCheck(project, launcher);
  // A Gemfile alone may be there for a documentation site or a release tool.
  if (!test) return undefined;
  const gems = `${await buildFileText(project, gemfile)}\n${await buildFileText(project, "Gemfile.lock")}`;
  const hasRubocop = project.names.includes(".rubocop.yml") && gems.includes("rubocop");
  const lint = hasRubocop ? [{ name: "lint", run: `${launcher}rubocop`, from: ".rubocop.yml" }] : [];
  // The .gitignore keeps the gems out of commits, even those that an agent installs.
  const install = `mkdir -p vendor/bundle &&\necho '*' > vendor/bundle/.gitignore &&\n${BUNDLE} install`;
  return { tool: "ruby", setup: gemfile ? [{ run: install, from: gemfile }] : [], checks: [...lint, test] };
}

async function testCheck(project: Project, launcher: string): Promise<ProposedCheck | undefined> {
  const rakefile = firstPresent(project, "Rakefile", "rakefile", "Rakefile.rb", "rakefile.rb");
  const code = (await buildFileText(project, rakefile)).replace(/^[ \t]*#.*/gm, "");
  const check = (command: string, from: string) => ({ name: "test", run: launcher + command, from });
  const task = testTaskOf(code);
  // With -v, minitest names the tests that passed too.
  if (rakefile && task) return check(`rake ${task.name}${task.isMinitest ? " TESTOPTS=-v" : ""}`, rakefile);
  if (project.names.includes(".rspec")) return check("rspec", ".rspec");
  if ((await project.list("spec")).includes("spec_helper.rb")) return check("rspec", "spec/spec_helper.rb");
  const isRails = /\.load_tasks\b/.test(code) && project.names.includes("test");
  return rakefile && isRails ? check("rails test -v", rakefile) : undefined;
}

/** The default task is never proposed, because it may do anything. */
function testTaskOf(rakefile: string) {
  const declared = [...rakefile.matchAll(DECLARED_TASK)].map(([, kind = "", name]) => {
    const isMinitest = kind.endsWith("TestTask");
    return { name: name && name !== "do" ? name : isMinitest ? "test" : "spec", isMinitest };
  });
  const plain = [...rakefile.matchAll(PLAIN_TASK)].map(([, name = ""]) => ({ name, isMinitest: false }));
  const tasks = [...declared, ...plain];
  return tasks.find(({ name }) => name === "test") ?? tasks.find(({ name }) => name === "spec");
}
