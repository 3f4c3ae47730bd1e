import { expect, onTestFinished, test, vi } from "vitest";
import { TextIndex } from "./text-index";

const product = (id: number, name: string) => ({
  id,
  name,
  sku: "",
  category: "",
  colour: "",
  details: "",
});

test("a large catalogue can be reworded while the index clears out its old words", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const index = new TextIndex();
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  for (const id of ids) index.set(product(id, `${id}cotton`));
  for (const id of ids) index.set(product(id, `${id}coat`));

  // Whatever the index has left to do in the background would fail here, and with it the run.
  await vi.runAllTimersAsync();

  expect([...index.withPrefix("1234c").keys()]).toEqual([1234]);
  expect([index.holds("1234coat"), index.holds("1234cotton")]).toEqual([true, false]);
});
