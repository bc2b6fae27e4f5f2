import type { Format } from "../reader.ts";

// PLACEHOLDER
export const vitest: Format = { name: "vitest", opens: /(?!)/, reader: () => ({ read: () => false }) };
