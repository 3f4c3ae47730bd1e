import { ApiError } from "poshak/shared/api/api-error";
import { expect, onTestFinished, test, vi } from "vitest";
import { reportErrors } from "./report-errors";

test("a call to the API that failed is not reported, whoever lets it through", () => {
  const sendBeacon = vi.fn();
  vi.stubGlobal("navigator", { sendBeacon });
  vi.stubGlobal("addEventListener", () => {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const report = reportErrors({ remotes: [], shell: { name: "shell", release: "r1" } });

  report("shell", new ApiError("The shop is too busy.", 503));
  expect(sendBeacon).not.toHaveBeenCalled();
  report("shell", new TypeError("hat is undefined"));
  expect(sendBeacon).toHaveBeenCalledOnce();
});
