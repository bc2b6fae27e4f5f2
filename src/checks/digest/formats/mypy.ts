import type { Format } from "../reader.ts";

// PLACEHOLDER
export const mypy: Format = { name: "mypy", opens: /(?!)/, reader: () => ({ read: () => false }) };
