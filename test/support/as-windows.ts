/** Variables under which a Node process takes itself to be on Windows. */
export const AS_WINDOWS = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent('Object.defineProperty(process, "platform", { value: "win32" })')}`,
};
