// @vitest-environment happy-dom
import { act, renderHook } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { useStoredForm } from "./use-stored-form";

const shop = vi.hoisted(() => ({ stored: {} }));
vi.mock("./use-reload", () => ({ useReload: () => async () => {} }));
vi.mock("./admin-call", () => ({
  adminCall: async ({ body }) => {
    shop.stored = body ?? shop.stored;
    return shop.stored;
  },
}));

/** A form that was opened before another owner changed the bKash number. */
function oldTab() {
  const schema = z.object({ bKash: z.string(), Nagad: z.string() });
  const stored = { bKash: "old", Nagad: "" };
  const { result } = renderHook(() =>
    useStoredForm({ path: "/", schema, stored, savedMessage: "Saved" }),
  );
  shop.stored = { bKash: "theirs", Nagad: "" };
  const event: any = { currentTarget: document.createElement("form"), stopPropagation() {} };
  return { result, save: () => act(() => result.current.submit(event)) };
}

test("saving one number does not bring back another's old value", async () => {
  const { result, save } = oldTab();
  act(() => result.current.setValue("Nagad", "mine"));
  await save();
  expect(shop.stored).toEqual({ bKash: "theirs", Nagad: "mine" });
  expect(result.current.getValues()).toEqual(shop.stored);
});

test("two changes of one number wait for a choice", async () => {
  const { result, save } = oldTab();
  act(() => result.current.setValue("bKash", "mine"));
  await save();
  expect(shop.stored).toMatchObject({ bKash: "theirs" });
  act(() => result.current.clash.settle("mine"));
  await save();
  expect(shop.stored).toMatchObject({ bKash: "mine" });
});
