import type { Format } from "../reader.ts";

// PLACEHOLDER
export const unittest: Format = { name: "unittest", opens: /(?!)/, reader: () => ({ read: () => false }) };
