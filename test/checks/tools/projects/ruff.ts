import type { Sample } from "../project.ts";

const files = { "shop/cart.py": "import os\n\n\ndef total():\n    return  tax\n" };
const check = (options: string): Sample => ({
  tools: ["ruff"],
  files,
  command: `ruff check --select F ${options}`,
  failing: 2,
  shows: ["shop/cart.py:1:8: F401 `os` imported but unused", "shop/cart.py:5:13: F821 Undefined name `tax`"],
  findings: ["shop/cart.py:1", "shop/cart.py:5"],
});
const full = check("");

export const samples: Record<string, Sample> = {
  full: { ...full, shows: [...full.shows, "unused\n  help: Remove unused import"] },
  colours: { ...full, env: { FORCE_COLOR: "1" } },
  concise: check("--output-format concise"),
  github: check("--output-format github"),
  syntax: {
    tools: ["ruff"],
    files: { "cart.py": "total = = 1\n" },
    command: "ruff check",
    shows: ["cart.py:1:9: invalid-syntax: Expected an expression"],
    findings: ["cart.py:1"],
  },
  format: {
    tools: ["ruff"],
    files,
    command: "ruff format --check",
    shows: ["would be reformatted"],
    findings: ["shop/cart.py:5"],
  },
  "older-versions": {
    files,
    command: "ruff check; ruff format --check",
    printed: `shop/cart.py:1:8: F401 [*] \`os\` imported but unused
  |
1 | import os
  |        ^^ F401
  |
  = help: Remove unused import: \`os\`

Found 1 error.
Would reformat: shop/cart.py
1 file would be reformatted`,
    failing: 2,
    shows: ["unused\n  help: Remove unused import", "Would reformat: shop/cart.py"],
    findings: ["shop/cart.py:1", "shop/cart.py:1"],
  },
};
