import { posix } from "node:path";
import type { Section } from "../agents/prompt.ts";
import { filesAt } from "../git/project-files.ts";
import { currentRound, describingWork } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { fenced } from "../report/inert.ts";
import { decodeText } from "../text/decode.ts";

/** Where GitHub looks for the template, in its order. */
const TEMPLATE_FOLDERS = [".github", "", "docs"];
const TEMPLATE_NAME = /^pull_request_template(\.(md|markdown|txt))?$/i;
const MOST_BYTES = 16 * 1024;

/** Tells the agent who reads its summary on GitHub. A round on a laptop, which holds no lease, has no such sections. */
export async function pullRequestSections(store: LedgerStore, loopDir: string): Promise<Section[]> {
  const ledger = store.unmasked;
  if (!ledger.conversation || !ledger.lease) return [];
  const title = "What people will read";
  const answer = `If you are asked only a question, or find that nothing should change, change nothing and write your answer to ${loopDir}/summary.md. It is posted as a comment. If you need a reply, use blocked.md instead.`;
  if (ledger.task.kind === "pull") return [{ title, text: answer }];

  const template = await readTemplate(filesAt(store.repo, currentRound(ledger).rulesFrom, ""));
  const [soFar] = describingWork(ledger);
  const description = [
    "Otherwise summary.md becomes the pull request, so it must describe the whole change, earlier attempts included.",
    "Its first line is the title: say what the change does, in the style of this repository's commit subjects.",
    `The rest is the body, in Markdown without HTML. It may be longer than a few sentences${template ? ", and follows the template below. Tick only the boxes that are true" : ""}.`,
    "The runner adds the link to the issue, and the results of the checks.",
  ];
  return [
    { title, text: `${answer}\n\n${description.join(" ")}` },
    { title: "The repository's template for pull requests", text: asBlock(template) },
    { title: "The summary so far, which yours replaces", text: asBlock(soFar?.wroteSummary ? soFar.summary : "") },
  ];
}

/** Keeps the text's headings from reading as sections of the prompt. */
const asBlock = (text: string) => text.trim() && fenced(text.trim(), MOST_BYTES, "markdown");

async function readTemplate(files: ProjectFiles): Promise<string> {
  for (const folder of TEMPLATE_FOLDERS) {
    for (const name of (await files.list(folder)).filter((other) => TEMPLATE_NAME.test(other))) {
      // A folder of that name holds templates to choose from, and GitHub uses none of them by itself.
      const bytes = await files.read(posix.join(folder, name));
      if (bytes) return decodeText(bytes);
    }
  }
  return "";
}
