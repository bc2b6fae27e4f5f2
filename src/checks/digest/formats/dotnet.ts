import type { Format } from "../reader.ts";

// PLACEHOLDER
export const dotnet: Format = { name: "dotnet", opens: /(?!)/, reader: () => ({ read: () => false }) };
