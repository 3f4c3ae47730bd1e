/** A signal alone runs no `exit` handler, and would leave a check's processes running. */
export function exitOnSignal(message: string): void {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      console.error(message);
      process.exit(1);
    });
  }
}
