import { describe, expect, test } from "vitest";
import type { Plan } from "../../src/ledger/format.ts";
import { freeze, readyItems } from "../../src/plan/items.ts";
import { parseChecklist, parsePlan } from "../../src/plan/parse-plan.ts";
import { tickBuiltItems } from "../../src/plan/tick.ts";
import { tickAll } from "../support/plan-text.ts";

const frozen = (source: string, text: string, previous?: Plan, trustTicks = true) =>
  freeze(source, "1", parsePlan(source, Buffer.from(text)), previous, trustTicks);
const states = ({ items }: Plan) => items.map(({ leftOut, closed }) => leftOut ?? closed ?? "open");
const ticked = (source: string, text: string) => tickAll(source, Buffer.from(text)).toString();
const built = (plan: Plan): Plan => ({ ...plan, items: plan.items.map((item) => ({ ...item, closed: "unproven" })) });

describe("Kiro's tasks.md", () => {
  const KIRO = `- [x] 1. Basket
  - [x] 1.1 Add goods
  - [ ] 1.2 Remove goods
  - [ ]* 1.3 Property tests
    - [ ] For removing
- [x] 2. Till
  - [ ]* 2.1 Property tests
- [ ]* 3. Load tests
- [ ]**4. Receipt**
`;

  test("an open box under a ticked one is work, and an optional one is not", () => {
    expect(states(frozen("tasks.md", KIRO))).toEqual(["open", "given", "optional", "open"]);
  });

  test("no optional box is ticked", () => {
    expect(ticked("tasks.md", KIRO)).toBe(KIRO.replace("[ ] 1.2", "[x] 1.2").replace("[ ]**", "[x]**"));
  });

  test("a notice says what is left out", () => {
    expect(frozen("tasks.md", KIRO).notices).toEqual([expect.stringContaining("optional items are left out (item 3)")]);
  });

  test.each([
    ["a person removes its mark", frozen("tasks.md", "- [ ] A", frozen("tasks.md", "- [ ]* A"))],
    ["other work needs it", frozen("tasks.md", "- [ ]\\* A\n- [ ] B\n  needs: 1")],
    ["an agent wrote the plan", frozen("tasks.md", "- [ ]* A", undefined, false)],
  ])("an optional item is built if %s", (_, plan) => expect(states(plan)[0]).toBe("open"));

  test("a task that Kiro has not finished is built and ticked", () => {
    expect(ticked("tasks.md", "- [x] 1. A\n  - [-] 1.1 B\n- [~] 2. C")).toBe("- [x] 1. A\n  - [x] 1.1 B\n- [x] 2. C");
  });

  test("without a number, such a mark on a sub-task gets a notice", () => {
    expect(frozen("tasks.md", "- [x] A\n  - [-] B").notices).toEqual([expect.stringContaining("tasks.md:2: [-] is")]);
  });

  test("a sub-task that a person adds to a closed item reopens it", () => {
    const done = built(frozen("tasks.md", "- [ ] A\n  - [ ] Old\n- [ ] B\n  - [ ] Old"));
    const edited = frozen("tasks.md", "- [x] A\n  - [x] Old\n  - [ ] New\n- [ ] B\n  - [ ] Old", done);
    expect(states(edited)).toEqual(["open", "unproven"]);
  });

  test("a plan that the first release froze has its built items ticked, and nothing else", () => {
    const items = [
      { number: 1, title: "A", detail: "- [ ] Sub", needs: [], closed: "given" as const },
      { number: 2, title: "* B", detail: "", needs: [], closed: "unproven" as const },
    ];
    const bytes = tickBuiltItems(
      { source: "tasks.md", version: "1", items },
      Buffer.from("- [x] A\n  - [ ] Sub\n- [ ]* B"),
    );
    expect(bytes.toString()).toBe("- [x] A\n  - [ ] Sub\n- [x]* B");
  });
});

describe("Markdown as people type it", () => {
  const titles = (text: string) => frozen("tasks.md", text).items.map(({ title }) => title);

  test.each([
    ["Tasks:\n\n    - [ ] A\n    - [ ] B", ["A", "B"]],
    ["<details>\n- [ ] A\n```\n- [ ] Example\n```\n</details>", ["A"]],
    ["-[ ] A\n• [ ] B", ["A", "B"]],
    ["1. [ ] A\n  - [ ] Sub\n2. [ ] B", ["A", "B"]],
    ["1. ```\n   - [ ] Example\n   ```\n- [ ] A", ["A"]],
    ["- [ ] A\n  ```\n  code\n- [ ] B", ["A", "B"]],
  ])("%j has the items %j", (text, expected) => expect(titles(text)).toEqual(expected));

  test("code that is indented less than its fence cannot hide items silently", () => {
    expect(() => titles("- [ ] A\n  ```\ncode\n  ```\n- [ ] B\n```\n```")).toThrow(
      /^tasks.md:2: this code block never ends/,
    );
  });

  test("a plan with too many lines for the parser still has its code skipped", () => {
    expect(titles(`- [ ] A\n${"  - Note\n".repeat(3001)}  \`\`\`\n- [ ] Example\n  \`\`\`\n- [ ] B`)).toEqual([
      "A",
      "B",
    ]);
  });

  test("more than 20,000 lines are refused", () => {
    expect(() => titles(`- [ ] A${"\n".repeat(20_000)}`)).toThrow("more than 20,000 lines");
  });

  test("keys that only look like ours get one notice each", () => {
    const text =
      "- [ ] A\n  - Depends on: none\n  - Verify: `npm test`\n- [ ] B\n  - **Depends on**: 1\n  - Depends on: A";
    expect(frozen("tasks.md", text).notices).toEqual([
      expect.stringMatching(/^tasks.md:3: "Verify:" is shown to the agent but not run/),
      expect.stringMatching(/^tasks.md:5: "Depends on:" does not change the order.*1 more line/),
    ]);
  });

  test("a check in an issue gets a notice", () => {
    expect(parseChecklist("- [ ] A\n  - check: make").notices).toEqual([
      expect.stringContaining('"check:" is ignored'),
    ]);
  });
});

describe("prd.json", () => {
  const prd = (userStories: object[], more = {}) => frozen("prd.json", JSON.stringify({ ...more, userStories }));

  test.each(["dependsOn", "depends_on", "dependencies", "blockedBy"])("%s names ids, and never positions", (key) => {
    const plan = prd([
      { id: 2, title: "A", [key]: [1] },
      { id: 1, title: "B" },
    ]);
    expect(readyItems(plan).map(({ title }) => title)).toEqual(["B"]);
  });

  test("a title that was pasted from a terminal loses its colour codes", () => {
    expect(prd([{ title: "\x1b[32mParse offsets\x1b[0m" }]).items[0]?.title).toBe("Parse offsets");
  });

  const cycleThrough = (key: string) => [
    { id: "a", title: "A", [key]: "b" },
    { id: "b", title: "B", [key]: "a" },
  ];

  test("a cycle of dependencies gets a notice, and only needs decide the order", () => {
    const plan = prd([...cycleThrough("dependencies"), { title: "C", needs: "a" }]);
    expect(plan.items.map(({ needs }) => needs)).toEqual([[], [], [1]]);
    expect(plan.notices).toEqual([expect.stringContaining("(1 needs 2 needs 1), so all of them are ignored")]);
  });

  test("a cycle of needs is refused", () => {
    expect(() => prd(cycleThrough("needs"))).toThrow("1 needs 2 needs 1");
  });

  test.each([
    [{ dependsOn: ["US-9"] }, {}, 'the dependency "US-9" is the id of no item'],
    [{ dependsOn: [{ id: "US-9" }] }, {}, '"dependsOn" is ignored, so it does not change the order'],
    [{ status: "done" }, {}, '"status" is ignored, so it does not close or skip'],
    [{ acceptanceCriteria: [{ text: "Z", testCommand: "make" }] }, {}, '"testCommand" is ignored'],
    [{}, { qualityGates: ["make"] }, '"qualityGates" is ignored, so it does not run as a check'],
  ])("%j %j gets a notice", (story, more, notice) => {
    expect(prd([{ title: "A", ...story }], more).notices).toEqual([expect.stringContaining(notice)]);
  });

  test("keys that are empty or decide nothing get none", () => {
    expect(prd([{ title: "A", blocks: [], skip: false, files: ["a"] }], { branchName: "b" }).notices).toBeUndefined();
  });
});

describe("Task Master's tasks.json", () => {
  const tasks = (status: string) => [
    { id: 4, title: "Till", status, priority: "low", details: "Add up.", testStrategy: "Buy two." },
    { id: 2, title: "Receipt", status, priority: "high", dependencies: ["7.2"] },
    {
      id: "7",
      title: "Basket",
      subtasks: [
        { id: 1, title: "Add", status: "done", details: "Old." },
        { id: 2, title: "Remove", status, details: "By name." },
        { id: 3, title: "Share", status: "deferred" },
      ],
      status: "done",
    },
    { id: 8, title: "Coupons", status: "deferred" },
    { id: 9, title: "Print coupons", status: "pending", dependencies: [8] },
    { id: 10, title: "Cheques", status: "cancelled" },
    { id: 11, title: "Cards", status: "review" },
  ];
  const file = (content: object) => JSON.stringify(content, null, "\t");
  const plan = frozen("tasks.json", file({ master: { tasks: tasks("pending") } }));

  test("statuses decide what is work", () => {
    expect(states(plan)).toEqual(["open", "open", "open", "deferred", "waiting", "cancelled", "given"]);
  });

  test("dependencies and priorities decide the order", () => {
    expect(readyItems(plan).map(({ title }) => title)).toEqual(["Basket", "Till"]);
  });

  test("the agent gets the details and the subtasks", () => {
    expect([plan.items[0].detail, plan.items[2].detail]).toEqual([
      "Add up.\n\nTest strategy:\nBuy two.",
      "Subtasks:\n- [x] 1. Add\n- [ ] 2. Remove\n  By name.\n- 3. Share (deferred, so leave it out)",
    ]);
  });

  test("the form without tags reads the same", () => {
    expect(frozen("tasks.json", file({ tasks: tasks("pending"), metadata: {} }))).toEqual(plan);
  });

  test("ticking changes only the statuses of what was built, in the chosen tag", () => {
    const both = (status: string) => file({ master: { tasks: tasks("pending") }, shop: { tasks: tasks(status) } });
    expect(ticked("tasks.json#shop", both("in-progress"))).toBe(both("done"));
  });

  test("a status that follows the subtasks, or is missing, is ticked too", () => {
    const text = '{"tasks": [{"title": "A", "subtasks": [{"title": "B"}], "status": "pending"}]}';
    expect(ticked("tasks.json", text)).toBe(text.replace('"B"', '"B", "status": "done"').replace("pending", "done"));
  });

  const one = { tasks: [{ title: "A" }] };
  test.each([
    [
      { master: one, shop: one },
      'only the tag "master" is read, not shop; name one after the path, as in tasks.json#shop',
    ],
    [{ shop: { tasks: [{ title: "A", status: "soon" }] } }, 'the status "soon" is unknown'],
  ])("%j gets a notice", (content, notice) => {
    expect(frozen("tasks.json", file(content)).notices).toEqual([expect.stringContaining(notice)]);
  });

  test.each([
    ["tasks.json", { a: one, b: one }, 'the tag "master" has no tasks; those that have are a, b'],
    ["tasks.json#c", { master: one }, 'the tag "c" has no tasks'],
    ["tasks.json", { tasks: [{ id: 1 }] }, 'tasks.json:3: task 1 has no usable "title"'],
    ["prd.json#c", { userStories: one.tasks }, "only Task Master's tasks.json has tags"],
    ["plan.json", { steps: one.tasks }, "No other JSON format is supported"],
  ])("%s with %j is refused", (source, content, message) => {
    expect(() => frozen(source, file(content))).toThrow(message);
  });
});
