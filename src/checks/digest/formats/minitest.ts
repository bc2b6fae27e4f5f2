import type { Format } from "../reader.ts";

// PLACEHOLDER
export const minitest: Format = { name: "minitest", opens: /(?!)/, reader: () => ({ read: () => false }) };
