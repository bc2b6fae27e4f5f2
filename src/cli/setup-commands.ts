export { doctor } from "./doctor.ts";
export { init } from "./init.ts";
export { lint } from "./lint.ts";
