import { writeFileSync } from "node:fs";
import { generatedFiles } from "./references.ts";

for (const [path, content] of generatedFiles()) writeFileSync(new URL(`../${path}`, import.meta.url), content);
