import type { Sample } from "../project.ts";

const warning = "export function tax() {\n\tlet rate = 1;\n\treturn rate;\n}\n";

const errors = {
  files: {
    "biome.json": "{}\n",
    "src/cart.js": "export function isEmpty(total) {\n\treturn total == 0;\n}\n",
    "src/price list.js": "export const a = 1;\nexport const b   = 2\n",
    "src/stock.js": "export const a = 1;\n\nexport const b = (2;\n",
    "src/tax.js": warning,
  },
  failing: 3,
  shows: ["src/cart.js:2: lint/suspicious/noDoubleEquals: Using ==", "+ export·const·b·=·2;", "parse: expected `)`"],
  findings: ["src/cart.js:2", "src/price list.js:2", "src/stock.js:3"],
};

const lintOnly = {
  ...errors,
  failing: 2,
  shows: ["noDoubleEquals: Using ==", "parse: expected `)`"],
  findings: ["src/cart.js:2", "src/stock.js:3"],
};

export const samples: Record<string, Sample> = {
  check: { ...errors, command: "biome check" },
  ci: { ...errors, command: "biome ci" },
  "github-actions": { ...errors, command: "biome ci", env: { CI: "true", GITHUB_ACTIONS: "true" } },
  "github-reporter": { ...lintOnly, command: "biome lint --reporter=github" },
  concise: { ...lintOnly, command: "biome lint --reporter=concise" },
  "warning-alone": {
    files: { "biome.json": "{}\n", "tax.js": warning },
    command: "biome check",
    failing: 0,
    shows: [],
  },
  "bad-setting": {
    files: { "biome.json": '{\n\t"lintr": {}\n}\n' },
    command: "biome check",
    shows: ["unknown key `lintr`"],
    findings: ["biome.json:2"],
  },
};
