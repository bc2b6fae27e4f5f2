import type { Format } from "../reader.ts";

// PLACEHOLDER
export const biome: Format = { name: "Biome", opens: /(?!)/, reader: () => ({ read: () => false }) };
