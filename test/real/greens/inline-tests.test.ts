import { expect, test } from "vitest";
import { localProject } from "../../support/local-project.ts";
import type { Files } from "../../support/scratch.ts";
import { scriptedAgent } from "../../support/scripted-agent.ts";
import { pathWith } from "../tools.ts";

const rust = {
  check: "cargo fmt --check && cargo test --offline",
  files: {
    ".gitignore": "target/\nCargo.lock\n",
    "Cargo.toml": '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": `/// \`\`\`
/// assert_eq!(sums::sum(2, 0), 2);
/// \`\`\`
pub fn sum(a: i32, b: i32) -> i32 {
    a - b
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero() {
        assert_eq!(sum(3, 0), 3);
    }
}
`,
  },
};

const python = {
  check: "python -m pytest --doctest-modules",
  files: {
    ".gitignore": "__pycache__/\n",
    "sums.py": 'def add(a, b):\n    """\n    >>> add(2, 3)\n    5\n    """\n    return a - b\n',
  },
};

async function run({ files, check }: { files: Files; check: string }, change: string) {
  const project = localProject(files, { env: { PATH: pathWith("cargo", "pytest") } });
  const { command } = scriptedAgent({ "1.1": change });
  const result = await project.json("run", "Sum", "--agent-command", command, "--check", check, "--max-attempts", "1");
  return { ...result, confirmation: JSON.stringify(project.ledger()) };
}

test("a weakened doctest is held, and the person is told where it is", async () => {
  const { outcome, confirmation } = await run(python, "sed -i 's/ 5/ -1/' sums.py");
  expect(outcome).toBe("needs_approval");
  expect(confirmation).toContain("the checks pass only with the changes to the tests inside sums.py");
});

test("a new inline test is proof, though its function is renamed and its doctest shifts", async () => {
  const newTest = String.raw`\n    #[test]\n    fn both() {\n        assert_eq!(sum(2, 3), 5);\n    }\n`;
  const edits = [
    String.raw`1i use std::ops::Add;\n`,
    "s/a - b/a.add(b)/",
    `s/^    }$/&\\n${newTest.slice(0, -2)}/`,
    "s/sum(/total(/g",
  ];
  const { outcome, proof, stderr } = await run(
    rust,
    `sed -i ${edits.map((edit) => `-e '${edit}'`).join(" ")} src/lib.rs`,
  );
  expect([outcome, proof], stderr).toEqual(["passed", "the new tests fail without the change"]);
});
