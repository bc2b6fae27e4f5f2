import type { Format } from "../reader.ts";

// PLACEHOLDER
export const ava: Format = { name: "ava", opens: /(?!)/, reader: () => ({ read: () => false }) };
