import * as matchers from "@testing-library/jest-dom/matchers";
import { cleanup, configure } from "@testing-library/react";
import { toast } from "react-hot-toast";
import { beforeEach, expect, vi } from "vitest";
import { enterShop, finishCalls } from "./calls";
import { remoteUnderTest } from "./load-view";
import { recordEvents } from "./recorded-events";

expect.extend(matchers);
// Real calls on a busy machine can outlast the default of one second.
configure({ asyncUtilTimeout: 20_000 });
// As the build does. Personal stores are named after their remote.
Object.assign(globalThis, { POSHAK_PART: remoteUnderTest().name });

beforeEach(() => {
  enterShop("demo");
  const recording = recordEvents();
  const errors = vi.spyOn(console, "error");
  return async () => {
    cleanup();
    await finishCalls();
    recording.unsubscribe();
    toast.remove();
    localStorage.clear();
    sessionStorage.clear();
    const logged = errors.mock.calls;
    errors.mockRestore();
    expect(logged, "console errors").toEqual([]);
  };
});
