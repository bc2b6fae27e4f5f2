import { join } from "node:path";
import { expect, test } from "vitest";
import { readTrigger } from "../../src/action/trigger.ts";
import { scratchFolder } from "../support/scratch.ts";

const triggerOf = (name: string, text: string) =>
  readTrigger({ GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: join(scratchFolder({ event: text }), "event") });

const OURS = { number: 7, base: { repo: { id: 1 } } };
const THEIRS = { number: 99, base: { repo: { id: 2 } } };

test.each(["workflow_run", "check_run", "check_suite"])("%s counts only this repository's pull requests", (name) => {
  const listing = (...pull_requests: unknown[]) =>
    triggerOf(name, JSON.stringify({ [name]: { pull_requests }, repository: { id: 1 } }));
  expect(listing(OURS, THEIRS)).toMatchObject({ number: 7, relayOnly: false });
  expect(listing(THEIRS, OURS)).toMatchObject({ number: 7, relayOnly: true });
  expect(listing(null, OURS)).toMatchObject({ number: 7, relayOnly: true });
  expect(listing(THEIRS)).toMatchObject({ number: undefined, startsKeyedTask: false });
});

test.each([
  ["", "JSON"],
  ["null", "expected object"],
  ['{ "issue": { "number": "7" } }', "issue.number"],
])("the event file %j is reported as malformed", (text, cause) => {
  expect(() => triggerOf("issues", text)).toThrow(new RegExp(`is malformed.*${cause}.*GITHUB_EVENT_PATH`, "s"));
});
