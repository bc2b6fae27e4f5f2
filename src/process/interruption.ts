/** Aborts on Ctrl-C or a cancelled job, so that the round can save its work. Later signals do not cut that short. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(name, () => controller.abort(`ended by ${name}`));
  return controller.signal;
}
