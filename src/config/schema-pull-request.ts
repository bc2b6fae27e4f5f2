import * as z from "zod";
import {
  atMost,
  CURLY_QUOTES,
  flag,
  oneOrMore,
  optionalKeys,
  startsWithCurlyQuote,
  TEXT_OR_NUMBER,
  text,
} from "./schema-values.ts";
import { quoted } from "./suggest.ts";

const MOST_LABELS = 20;
/** These two are GitHub's limits. */
const MOST_LABEL_CHARACTERS = 50;
const MOST_REVIEWERS = 15;

/** A login or `org/team`. The login of an enterprise's managed user holds a "_", and an app's ends in "[bot]". */
const REVIEWER = /^[a-z\d][\w-]{0,38}(\[bot\]|\/[\w.-]+)?$/i;

/** Keeps the first spelling of each name. GitHub ignores letter case in both labels and logins. */
function withoutRepeats(names: string[]): string[] {
  const lower = names.map((name) => name.toLowerCase());
  return names.filter((name, index) => lower.indexOf(name.toLowerCase()) === index);
}

function labelProblem(label: string): string | undefined {
  if (startsWithCurlyQuote(label)) return CURLY_QUOTES;
  if (/^loop(:|$)/i.test(label)) return `the label ${quoted(label)} would start a task; choose another`;
  if (/^untilgreen:/i.test(label))
    return `labels such as ${quoted(label)} show a task's state, and untilgreen sets them itself; choose another`;
  if ([...label].length > MOST_LABEL_CHARACTERS)
    return `the label ${quoted(label)} is over GitHub's limit of ${MOST_LABEL_CHARACTERS} characters; shorten it`;
  return undefined;
}

// Without quotes, YAML reads a label such as `type: bug` as a mapping.
const EXPECTED_LABELS = 'labels such as [bot, "type: bug"], with quotes around one that holds ": "';

const label = text(EXPECTED_LABELS)
  .superRefine((name, context) => {
    const problem = labelProblem(name);
    if (problem) context.addIssue(problem);
  })
  .meta(TEXT_OR_NUMBER);

const loneLabel = label
  .refine(
    (name) => !name.includes(","),
    'this could be one label or several; write a list such as [a, b], or ["a, b"] for a comma in a name',
  )
  .meta(TEXT_OR_NUMBER);

const labels = z
  .union([loneLabel, z.array(label)], `expected ${EXPECTED_LABELS}`)
  .transform((names) => withoutRepeats([names].flat()))
  .check(atMost(MOST_LABELS, "labels"));

const EXPECTED_REVIEWERS = "logins or teams, such as [octocat, my-org/my-team]";

/** A bare space does not separate two names, or a person's full name would be read as two logins. */
function reviewersIn(written: string): string[] {
  const names = written.split(/,|\s(?=@)/).map((name) => name.trim());
  return names.filter(Boolean).map((name) => name.replace(/^@/, ""));
}

const reviewerNames = text(EXPECTED_REVIEWERS)
  .superRefine((written, context) => {
    const wrong = reviewersIn(written).find((name) => !REVIEWER.test(name));
    if (wrong !== undefined)
      context.addIssue(`${quoted(wrong)} is not a GitHub login or team; write one such as octocat or my-org/my-team`);
  })
  .meta(TEXT_OR_NUMBER);

const reviewers = oneOrMore(reviewerNames, EXPECTED_REVIEWERS)
  .transform((written) => withoutRepeats(written.flatMap(reviewersIn)))
  .check(atMost(MOST_REVIEWERS, "reviewers"));

export const pullRequest = optionalKeys("settings by name, such as { reviewers: [octocat] }", {
  labels: labels.describe(`Added once to a pull request that untilgreen opens. At most ${MOST_LABELS}.`),
  reviewers: reviewers.describe(
    `Logins or \`org/team\` names. They are asked for a review once, when the pull request first passes or needs approval. At most ${MOST_REVIEWERS}.`,
  ),
  sign_off: flag.describe(
    "Adds a Signed-off-by trailer with the commit's author to each commit but a merge. Default: false.",
  ),
});
