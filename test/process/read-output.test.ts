import { expect, test } from "vitest";
import { plainText } from "../../src/process/read-output.ts";

test.each([
  ["line ends", "a\r\nb\r\r\n\r\nc\r", "a\nb\n\nc"],
  ["a progress line", "1%\r50%\rdone\r\n", "done\n"],
  ["colours", "\x1b[1;38:5:9mred\x1b(B\x1b[m \x9b0mplain", "red plain"],
  ["moves of the cursor", "\x1b[?25l\x1b7\x1b[2Ka\x1b8", "a"],
  ["links and titles", "\x1b]0;a title\x07\x1b]8;;https://example.com/\x1b\\link\x1b]8;;\x1b\\", "link"],
])("cleans %s", (_, raw, plain) => {
  expect(plainText(raw)).toBe(plain);
});

// In quadratic time, each of these would take hours.
test.each([
  ["carriage returns", `${"\r".repeat(4e6)}end`],
  ["an escape sequence that never ends", `\x1b${";#".repeat(2e6)}\rend`],
  ["titles that never end", `${"\x1b]0;".repeat(1e6)}\rend`],
])("cleans 4 MB of %s", (_, raw) => {
  expect(plainText(raw)).toBe("end");
});
