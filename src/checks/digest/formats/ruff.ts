import type { Format } from "../reader.ts";

// PLACEHOLDER
export const ruff: Format = { name: "ruff", opens: /(?!)/, reader: () => ({ read: () => false }) };
