import { expect, test } from "vitest";
import { possibleSecrets } from "../../src/text/possible-secrets.ts";

test.each([
  ["use tok_1a2B3c4D5e6F7g8H9i for sha256_checksum_table", ["tok_1a2B3c4D5e6F7g8H9i"]],
  ["see test_upgrade_v2_accounts at postgres://app:hunter2@db/shop", ["app:hunter2@"]],
  ['key = "123e4567-e89b-12d3-a456-426614174000"', ["123e4567-e89b-12d3-a456-426614174000"]],
  ["-----BEGIN KEY-----", []],
])("in %s", (text, words) => expect(possibleSecrets(text)).toEqual(words));
