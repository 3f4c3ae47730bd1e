import type { ImportWarning } from "@poshak/admin-contracts/import";
import { Refusal } from "../kernel/refusal";

const MAX_PROBLEMS = 20;
const MAX_QUOTED = 60;

/** What an import has to say about a file's rows. */
export class Findings {
  readonly #warnings = new Map<string, ImportWarning>();
  readonly #problems = new Set<string>();

  /** A stated rule was applied, and the import goes on. */
  warn(row: number, message: string): void {
    this.#warnings.set(`${row} ${message}`, { row, message });
  }

  /** The file will be refused. Reading goes on for a while, so that one attempt shows many faults. */
  reject(row: number, message: string): void {
    this.#problems.add(`Row ${row}: ${message}`);
    if (this.#problems.size >= MAX_PROBLEMS) this.refuseIfRejected();
  }

  refuseIfRejected(): void {
    const [first, ...others] = this.#problems;
    if (first) throw refuseFile(first, others);
  }

  get warnings(): ImportWarning[] {
    return [...this.#warnings.values()].sort((a, b) => a.row - b.row);
  }
}

export function refuseFile(message: string, others: string[] = []): Refusal {
  const problems = [message, ...others].map((text) => ({ message: text }));
  return new Refusal("file-refused", message, { status: 400, problems });
}

export function causesOf({ problems, message }: Refusal): string[] {
  return problems.length > 0 ? problems.map((problem) => problem.message) : [message];
}

/** A cell's text as a message shows it: short, on one line, and harmless in a terminal. */
export function quoted(text: string): string {
  const shown = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return `"${shown.replace(/\p{Cc}+/gu, " ")}"`;
}
