import type { BrowserContext } from "@playwright/test";

/** Collects console errors and uncaught exceptions, hydration mismatches among them. */
export class ConsoleWatch {
  private readonly errors: string[] = [];
  private readonly allowed: RegExp[] = [];

  watch(context: BrowserContext): void {
    context.on("weberror", (event) =>
      this.errors.push(event.error().stack ?? event.error().message),
    );
    context.on("console", (message) => {
      if (message.type() === "error")
        this.errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  /** For a journey that provokes errors on purpose. */
  allow(...patterns: RegExp[]): void {
    this.allowed.push(...patterns);
  }

  unexpected(): string[] {
    return this.errors.filter((error) => !this.allowed.some((pattern) => pattern.test(error)));
  }
}
