export const OTHER_VERSIONS =
  /^(npm|pnpm|yarn|bun) up(date|grade)\b|--prefer-lowest|--resolution[ =]lowest|--precise\b/;
export const FEWER_DEPENDENCIES =
  /\b(pip[\d.]* uninstall|composer remove|(npm|pnpm|yarn|bun|composer) .*--(prod(uction)?|omit[= ]dev|no-dev))\b/;
export const ONE_VERSION = /^((npm|pnpm|yarn|bun) (add|i|install) .*\w@\S|composer require .*\w:\S)/;

/** Whether an install command removes dependencies, or replaces them with other versions. */
export const changesDependencies = (script: string): boolean =>
  OTHER_VERSIONS.test(script) || FEWER_DEPENDENCIES.test(script);
