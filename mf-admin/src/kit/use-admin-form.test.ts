// @vitest-environment happy-dom
import { act, renderHook } from "@testing-library/react";
import { ApiError } from "poshak/shared/api/api-error";
import { useToasterStore } from "react-hot-toast";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { useAdminForm } from "./use-admin-form";

const reload = vi.hoisted(() => vi.fn());
vi.mock("./use-reload", () => ({ useReload: () => reload }));

test.each(["key-reused", "already-decided"])(
  "%s is still told when the reload takes the form away",
  async (code) => {
    const detail = `Not saved: ${code}`;
    const refusal = new ApiError(detail, 409, { code, detail } as any);
    const toaster = renderHook(() => useToasterStore());
    const { result, unmount } = renderHook(() =>
      useAdminForm({
        schema: z.object({}),
        defaultValues: {},
        onSubmit: () => Promise.reject(refusal),
      }),
    );
    reload.mockImplementation(async () => unmount());
    const event: any = { currentTarget: document.createElement("form"), stopPropagation() {} };
    await act(() => result.current.submit(event));
    expect(toaster.result.current.toasts[0]).toMatchObject({ type: "error", message: detail });
  },
);
