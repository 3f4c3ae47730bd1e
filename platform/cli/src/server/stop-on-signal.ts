/** Runs `stop` once and exits. Under npm, one Ctrl-C arrives twice. */
export function stopOnSignal(stop: () => Promise<unknown>): void {
  let stopping = false;
  const handle = (): void => {
    if (stopping) return;
    stopping = true;
    void stop().then(() => process.exit(0));
  };
  process.on("SIGINT", handle).on("SIGTERM", handle);
}
