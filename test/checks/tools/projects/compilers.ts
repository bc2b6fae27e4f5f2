import { numbered, type Sample } from "../project.ts";

export const samples: Record<string, Sample> = {
  rustc: {
    tools: ["cargo"],
    files: {
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": '#[test]\nfn adds_the_tax() {\n    let _total: u32 = "42";\n}\n',
    },
    command: "cargo test --offline",
    shows: ["E0308", "expected `u32`, found `&str`"],
    findings: ["src/lib.rs:3"],
  },
  tsc: {
    files: { "tsconfig.json": "{}", "cart.ts": '\nexport const total: number = "42";\n' },
    command: "tsc --noEmit",
    shows: ["TS2322", "Type 'string' is not assignable to type 'number'"],
    findings: ["cart.ts:2"],
  },
  eslint: {
    tools: ["eslint"],
    files: {
      "eslint.config.mjs": 'export default [{ rules: { "no-undef": "error", "no-var": "warn" } }];\n',
      "cart.js": `${numbered(300, (n) => `var a${n};`)}\naddTax();\n${numbered(300, (n) => `var b${n};`)}\n`,
    },
    command: "eslint .",
    shows: ["'addTax' is not defined", "no-undef"],
    findings: ["cart.js:301"],
  },
  gcc: {
    files: { "cart.c": "int total(void) {\n  int unused;\n  return tax;\n}\n" },
    command: "LANG=C gcc -Wall -c cart.c",
    shows: ["'tax' undeclared", "return tax;"],
    findings: ["cart.c:3"],
  },
};
