/** Runs `stop` once and exits. Under npm, one Ctrl-C arrives twice. */
export function stopOnSignal(stop: () => Promise<unknown>): void {
  let stopping: Promise<unknown> | undefined;
  const handle = (): void => {
    stopping ??= stop().then(() => process.exit(0));
  };
  process.on("SIGINT", handle).on("SIGTERM", handle);
}
