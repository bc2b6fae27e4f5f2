import type { Format } from "../reader.ts";

// PLACEHOLDER
export const goTest: Format = { name: "go test", opens: /(?!)/, reader: () => ({ read: () => false }) };
