import { changesBetween } from "../src/git/history.ts";
import { Repository } from "../src/git/repository.ts";
import { isTest } from "../src/guard/file-kinds/conventions.ts";
import { examine } from "../src/shortcuts/examine.ts";
import { languageOf } from "../src/syntax/languages/index.ts";

// Searches the change from `start` to HEAD as a round does. It is a separate program so that its peak memory can be
// measured, and so that the time includes loading the grammars.
const repo = await Repository.open(process.cwd(), process.env);
const tree = await repo.objects.treeId("HEAD");
const changes = await changesBetween(repo, "start", tree);
const kindOf = (path: string) => (isTest(path) ? "test" : undefined);
const edits = changes.filter(({ path }) => !kindOf(path) && languageOf(path));

const start = performance.now();
const { shortcuts, unexamined } = await examine(repo, { tree, edits, changes, kindOf, turnedGreen: true });
console.log(`${shortcuts.length} shortcuts, ${unexamined.length} unexamined, ${performance.now() - start} ms`);
await repo.close();
