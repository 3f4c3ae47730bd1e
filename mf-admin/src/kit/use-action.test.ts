// @vitest-environment happy-dom
import { act, renderHook } from "@testing-library/react";
import { useToasterStore } from "react-hot-toast";
import { expect, test, vi } from "vitest";
import { useAction } from "./use-action";

vi.mock("./use-reload", () => ({ useReload: () => async () => {} }));

test("a second try takes away the first one's failure", async () => {
  const { result } = renderHook(() => ({ ...useAction(), ...useToasterStore() }));
  const shown = () => result.current.toasts.filter((one) => one.visible).map((one) => one.type);
  await act(() => result.current.run(() => Promise.reject(new Error("No reply")), "Published"));
  expect(shown()).toEqual(["error"]);
  await act(() => result.current.run(async () => {}, "Published"));
  expect(shown()).toEqual(["success"]);
});
