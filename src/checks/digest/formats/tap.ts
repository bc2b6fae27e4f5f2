import type { Format } from "../reader.ts";

// PLACEHOLDER
export const tap: Format = { name: "TAP", opens: /(?!)/, reader: () => ({ read: () => false }) };
