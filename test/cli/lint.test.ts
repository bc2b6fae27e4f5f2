import { expect, test } from "vitest";
import { localProject } from "../support/local-project.ts";

test("lint says where each part comes from, and finds every broken loop among uncommitted files", async () => {
  const project = localProject({
    ".github/loops/fix.yml": "checks: make test",
    ".dmx/shared-sources.yaml": 'shared_sources: [{ name: team, source: "git::https://example.com/r.git?ref=v1" }]',
    ".dmx/vendor/team/loops/audit.yaml": `skills: [audit, docs]
validators: [{ tool: scan, checks: [{ name: clean }] }]
on_complete: { on_success: { trigger_loop: release } }`,
    ".dmx/vendor/team/validators/scan.py": "",
    ".dmx/skills/audit/SKILL.md": "Audit it.",
  });
  const good = await project.cli("lint");
  expect(good.exitCode).toBe(0);
  expect(good.stdout).toContain(`audit: .dmx/vendor/team/loops/audit.yaml
  skill audit: .dmx/skills/audit/SKILL.md
  skill docs: bundled
  validator scan: .dmx/vendor/team/validators/scan.py
  on success: release
release: bundled`);

  project.write({
    ".github/loops/chain.yml": "checks: make\non_complete: { on_failure: { trigger_loop: gone } }",
    ".github/loops/empty.yml": "checks: make\nplan: todo.md",
    ".github/loops/lost.yml": "checks: make\nplan: lost.md",
    ".github/loops/typo.yml": "checks: make\nskills: [implemnt]",
    "todo.md": "# Nothing yet\n",
  });
  const bad = await project.json("lint");
  expect(bad).toMatchObject({ ok: false, exitCode: 2 });
  expect(bad.loops.flatMap(({ problems }: { problems: string[] }) => problems)).toEqual([
    expect.stringContaining('unknown loop "gone"'),
    expect.stringContaining("todo.md: the plan has no items"),
    expect.stringContaining("lost.yml:2: the plan lost.md is missing"),
    expect.stringContaining('typo.yml:2: unknown skill "implemnt"'),
  ]);
  expect(project.git("diff", "--cached", "--name-only")).toBe("");
});
