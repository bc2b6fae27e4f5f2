import { expect, test } from "vitest";
import { commandOfLabel, commandsIn } from "../../../../src/task/github/requests/commands.ts";
import { visibleText } from "../../../../src/task/github/requests/visible-text.ts";

const feedback = (text: string) => ({ verb: "feedback", text });

test.each([
  ["/loop", [{ verb: "start" }]],
  ["  /LOOP Stop \r\n", [{ verb: "stop" }]],
  ["/loop continue", [{ verb: "continue" }]],
  ["/loop status", [{ verb: "status" }]],
  ["/Loop UPDATE\u00a0\r\n", [{ verb: "update" }]],
  ["/loop update the docs", [feedback("update the docs")]],
  ["/loop help", [{ verb: "help" }]],
  ["/loop run docs", [{ verb: "start", loop: "docs" }]],
  ["/loop run docs\nKeep it short", [{ verb: "start", loop: "docs" }, feedback("Keep it short")]],
  ["/loop budget $7.50", [{ verb: "budget", usd: 7.5 }]],
  ["/loop budget 0", [{ verb: "help", unknown: "budget 0" }]],
  ["/loop budget 5\n/loop try again", [{ verb: "budget", usd: 5 }, feedback("try again")]],
  ["/loop stpo", [{ verb: "help", unknown: "stpo" }]],
  ["/loop run", [{ verb: "help", unknown: "run" }]],
  ["/loop stop using globals", [feedback("stop using globals")]],
  ["/loop run the tests first", [feedback("run the tests first")]],
  ["/loop 请修复测试", [feedback("请修复测试")]],
  ["Thanks!\n/loop", [feedback("Thanks!")]],
  ["That will do.\n/loop stop", [{ verb: "stop" }]],
  ["/loop use this <!-- and that -->", [feedback("use this")]],
  ["```\ncode\n```\n/loop stop", [{ verb: "stop" }]],
  ["- ```\n  code\n  ```\n/loop stop", [{ verb: "stop" }]],
  ["- ```\n  code\n/loop stop", [{ verb: "stop" }]],
  ["> Shall I?\n/loop stop", [{ verb: "stop" }]],
  ["/loop rename `a` to `b`", [feedback("rename `a` to `b`")]],
])("reads %j", (body, commands) => expect(commandsIn(body)).toEqual(commands));

test.each([
  "Try /loop",
  "/loops",
  "/loop/index.ts is wrong",
  "> /loop",
  "`/loop`",
  "    /loop",
  "```\n/loop\n```",
  "~~~sh\r\n/loop\r\n~~~",
  "````\n```\n/loop\n```\n````",
  "<!--\n/loop\n-->",
  "- ```\n  /loop\n  ```",
  "<details>\n```\n/loop\n```\n</details>",
  "~~~ `a`\n/loop\n~~~",
])("finds no command in %j", (body) => expect(commandsIn(body)).toEqual([]));

test.each([
  ["loop", { verb: "start" }],
  ["Loop: docs", { verb: "start", loop: "docs" }],
  ["loophole", undefined],
  ["event-loop", undefined],
])("reads the label %j", (label, command) => expect(commandOfLabel(label)).toEqual(command));

test.each([
  ["a<!-- hidden -->b", "ab"],
  ["a<!-- never closed\nb", "a"],
  ["a\u200b\u202e\u{e0041}b", "ab"],
  ["![hidden](a.png)", "![](a.png)"],
  ['<img src="a.png" alt="hidden">', '<img src="a.png" alt="">'],
  ['[a](b "hidden")', "[a](b)"],
  ["[//]: # (hidden)\na", "\na"],
  ["``a ` <!-- shown -->``", "``a ` <!-- shown -->``"],
  ["<div>`<!-- hidden -->`</div>", "<div>``</div>"],
  ["- ```\n  a\n  ```\n<!-- hidden -->", "- ```\n  a\n  ```\n"],
  ["`<!-- shown -->`", "`<!-- shown -->`"],
  ["```html\n<!-- shown -->\n```\n<!-- hidden -->", "```html\n<!-- shown -->\n```\n"],
])("shows of %j what a person sees", (text, visible) => expect(visibleText(text)).toBe(visible));

test.each([
  ["quotations", "> a\n\n".repeat(12_000)],
  ["nested lists", `${"- ".repeat(30_000)}a`],
  ["comments", `a ${"<!-- ".repeat(12_000)}-->`],
])("in a comment of the largest size, full of %s, a command counts only outside code", (_, filling) => {
  expect(commandsIn(`${filling}\n\n\`\`\`\n/loop continue\n\`\`\`\n/loop stop`)).toEqual([{ verb: "stop" }]);
});
