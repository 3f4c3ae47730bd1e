import { ApiError } from "poshak/shared/api/api-error";
import { expect, test, vi } from "vitest";
import { startAdding } from "./use-adding";

const LOST = new ApiError("No reply");
const REUSED = new ApiError("", 409, { status: 409, code: "key-reused", detail: "", problems: [] });

test("of several unanswered tries, the one that was saved is corrected, every time", async () => {
  const save = startAdding<string, number>();
  const add = vi.fn(async (name, _headers) => (name === "second" ? 7 : Promise.reject(REUSED)));
  add.mockRejectedValueOnce(LOST).mockRejectedValueOnce(LOST);
  const correct = vi.fn().mockRejectedValueOnce(LOST);

  for (const name of ["first", "second", "third"]) {
    await expect(save(name, { add, correct })).rejects.toBe(LOST);
  }
  expect(await save("second", { add, correct })).toBe(7);
  expect(correct.mock.calls).toEqual(Array(2).fill([7, "second"]));
  expect(new Set(add.mock.calls.map(([, headers]) => headers["Idempotency-Key"])).size).toBe(1);
});
