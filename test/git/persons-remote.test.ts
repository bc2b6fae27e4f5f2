import { expect, test } from "vitest";
import { chooseRemote } from "../../src/git/persons-remote.ts";

test.each([
  [["fork", "origin"], undefined, "origin"],
  [["github"], undefined, "github"],
  [["origin", "upstream"], "upstream", "upstream"],
  [["origin"], "upstream", "origin"],
])("of the remotes %j, with the default %s, tasks come from %s", (remotes, preferred, chosen) => {
  expect(chooseRemote(remotes, preferred)).toBe(chosen);
});

test.each([
  [[], "git remote add origin"],
  [["one", "two"], "git config checkout.defaultRemote"],
])("with the remotes %j, the fix is %s", (remotes, fix) => {
  expect(() => chooseRemote(remotes, undefined)).toThrow(fix);
});
