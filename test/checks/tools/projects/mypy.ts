import type { Sample } from "../project.ts";

const cart = `counts: list[int] = []
prices: list[float] = counts
reveal_type(counts)
total: int = tax
`;

const check = (options: string): Sample => ({
  tools: ["mypy"],
  files: { "shop/cart.py": cart },
  command: `mypy ${options} shop`,
  failing: 2,
  shows: [
    '(expression has type "list[int]", variable has type "list[float]")',
    '[assignment]\n  "list" is invariant',
    "which is covariant\n[log line",
    'Name "tax" is not defined',
  ],
  findings: ["shop/cart.py:2", "shop/cart.py:4"],
});

export const samples: Record<string, Sample> = {
  default: check(""),
  pretty: check("--pretty --show-column-numbers --show-error-end"),
  "whole-file": {
    tools: ["mypy"],
    files: { "a/cart.py": "", "b/cart.py": "" },
    command: "mypy a/cart.py b/cart.py",
    shows: ['Duplicate module named "cart"'],
    findings: [],
  },
};
