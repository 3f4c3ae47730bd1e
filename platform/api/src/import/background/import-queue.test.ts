import { expect, test } from "vitest";
import { ImportQueue } from "./import-queue";

const ECHO = "process.stdin.pipe(process.stdout)";

test("four whole files wait their turn, and a fifth is refused until they are done", async () => {
  const queue = new ImportQueue({ importProcess: { args: ["-e", ECHO] }, now: Date.now } as never);
  const check = (text: string) =>
    queue.check({ bytes: Buffer.from(text), options: {} as never }, "preview").then(String);

  const held = ["1", "2", "3", "4"].map(check);
  await expect(check("5")).rejects.toMatchObject({ code: "imports-busy" });
  expect(await Promise.all(held)).toEqual(["1", "2", "3", "4"]);
  expect(await check("5")).toBe("5");
});
