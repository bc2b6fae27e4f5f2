import type { Format } from "../reader.ts";

// PLACEHOLDER
export const bun: Format = { name: "bun", opens: /(?!)/, reader: () => ({ read: () => false }) };
