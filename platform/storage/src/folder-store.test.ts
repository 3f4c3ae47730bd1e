import { join } from "node:path";
import { onTestFinished, test } from "vitest";
import { expectFileStore } from "../test/expect-file-store";
import { temporaryLocation } from "../test/temporary-location";
import { folderStore } from "./folder-store";

test("a folder keeps, lists and removes files, and only its own", async () => {
  const { dataDir, remove } = await temporaryLocation("");
  onTestFinished(remove);
  await expectFileStore(folderStore(join(dataDir, "files")));
});
