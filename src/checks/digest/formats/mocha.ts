import type { Format } from "../reader.ts";

// PLACEHOLDER
export const mocha: Format = { name: "mocha", opens: /(?!)/, reader: () => ({ read: () => false }) };
