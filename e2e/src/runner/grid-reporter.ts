import type { FullConfig, Reporter, Suite, TestCase } from "@playwright/test/reporter";
import { type Cell, drawGrid } from "./grid";

/** Prints the grid when the run ends. */
export default class GridReporter implements Reporter {
  #projects: Suite[] = [];

  onBegin(_config: FullConfig, root: Suite): void {
    this.#projects = root.suites;
  }

  onEnd(): void {
    const columns = this.#projects.map(({ title }) => title);
    const cells = this.#projects.flatMap((project) =>
      project.allTests().map((test) => ({
        journey: `${test.parent.title}: ${test.title}`,
        column: project.title,
        ...outcomeOf(test),
      })),
    );
    if (cells.length > 0) console.log(`\n${drawGrid(columns, cells)}`);
  }
}

function outcomeOf(test: TestCase): Pick<Cell, "mark" | "reason"> {
  if (test.outcome() !== "skipped") return { mark: test.ok() ? "passed" : "failed" };
  // Playwright also calls a test skipped when the run ends before it.
  const skip = test.annotations.find(({ type }) => type === "skip");
  return skip ? { mark: "skipped", reason: skip.description } : { mark: "stopped" };
}
