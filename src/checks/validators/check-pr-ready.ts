import { count } from "../../text/format.ts";
import { changedWork, fails, passes, type ValidatorInput } from "./contract.ts";

const NOTES = /\.(md|mdx|rst|adoc)$|(^|\/)(docs?\/|(readme|changelog|changes|news)(\.txt)?$)/i;

/** The pull request is opened after the checks, so `pr_exists` only tests that there is a change to open one for. */
export async function checkPrReady(input: ValidatorInput) {
  const changes = await changedWork(input);
  return {
    pr_exists:
      changes.length > 0
        ? passes(`${count(changes.length, "file")} changed`)
        : fails("nothing changed beside the spec and the plan, so there is nothing to review"),
    memory_updated: changes.some(({ path, after }) => after && NOTES.test(path))
      ? passes("the project's notes were updated")
      : fails("no README, changelog or other page changed; note there what a later reader should know"),
  };
}
