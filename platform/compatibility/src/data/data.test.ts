import { packageRoot } from "@poshak/e2e/command";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderOf, pinnedReleases, readJson } from "../releases";
import { ask, repeat } from "./ask";
import { changedValues } from "./changed-values";
import { ADMIN } from "./client";
import { type OpenShop, openPinned } from "./open-pinned";

describe.each(pinnedReleases())("release %s", (release) => {
  const folder = folderOf(release);
  const [answers, repeats, corrections] = ["answers", "repeats", "corrections"].map((name) =>
    readJson(folder, `${name}.json`),
  );

  test("each correction is of a recorded answer", () => {
    const corrected = corrections.flatMap(({ changes }) => changes.map(({ question }) => question));
    expect(corrected.filter((question) => !answers[question] && !repeats[question])).toEqual([]);
  });

  // These share one shop, and only the last two change it.
  describe.each(["database", "backup"])("its %s", (from) => {
    let open: OpenShop;
    beforeAll(async () => {
      const server = process.env.TEST_DATABASE_URL;
      open = await openPinned({ root: packageRoot, folder, from, server });
    });
    afterAll(() => open?.close());

    test("gives every value that the release gave", async () => {
      const today = await ask(open, Object.keys(answers));
      // As one text: in a list, the JSON would be printed escaped, and could not be copied.
      expect(changedValues(answers, today, corrections).join("\n")).toBe("");
    });

    test("answers a repeated key with the first result, and changes nothing", async () => {
      const reads = Object.keys(answers).filter((question) => question.startsWith("GET /api"));
      const before = await ask(open, reads);
      expect(changedValues(repeats, await repeat(open), corrections).join("\n")).toBe("");
      expect(await ask(open, reads)).toEqual(before);
    });

    test("takes a new order, and carries an old one on to its end", async () => {
      const { client, pinned } = open;
      const queue = async (query = "") =>
        (await client.call("GET", `${ADMIN}/orders${query}`)).orders;
      const [last] = await queue();
      const { Tracking } = await client.call("POST", "/api/Order/AddOrder", pinned.nextOrder);
      const [newest] = await queue();
      expect(newest.trackingId).toBe(Tracking);
      expect(Number(newest.number)).toBeGreaterThan(Number(last.number));

      let order = (await queue("?queue=Processing")).find(({ paid }) => paid > 0);
      for (const change of [
        { action: "ship", courier: "Steadfast" },
        { action: "deliver" },
        { action: "cash", method: "Cash", amount: order.toCollect },
      ]) {
        const { id, version } = order;
        order = await client.call("POST", `${ADMIN}/orders/${id}/changes`, { version, change });
      }
      expect(order).toMatchObject({ status: "Completed", paid: order.total, toCollect: 0 });
    });

    test("has a ledger and parcels from which each order's figures follow", async () => {
      const { client } = open;
      for (const old of (await client.call("GET", `${ADMIN}/orders`)).orders) {
        // Any change reads the amounts and the status afresh.
        const note = { version: old.version, change: { action: "note", text: "Checked" } };
        const order = await client.call("POST", `${ADMIN}/orders/${old.id}/changes`, note);
        expect(order).toMatchObject({ ...old, version: old.version + 1 });
        const shares = order.lines.reduce((sum, line) => sum + line.discount, 0);
        expect(shares + order.deliveryDiscount).toBe(order.discount);
      }
    });
  });
});
