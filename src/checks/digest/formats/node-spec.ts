import type { Format } from "../reader.ts";

// PLACEHOLDER
export const nodeSpec: Format = { name: "node:test", opens: /(?!)/, reader: () => ({ read: () => false }) };
