import { screen } from "@testing-library/react";
import { renderSlot } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";

test.each([
  [{ pixelId: "12345" }, /with Meta, who.*_fbp/, /Google|our server/],
  [{ ga4Id: "G-12345" }, /with Google, who.*_ga/, /Meta/],
])("with %j, the policy names only what is sent", async (settings, named, unnamed) => {
  await renderSlot("privacy-below", { settings });
  expect(screen.getByRole("main")).toHaveTextContent(named);
  expect(screen.getByRole("main")).not.toHaveTextContent(unnamed);
  expect(screen.getByRole("status")).toHaveTextContent("Sharing is on in this browser.");
});
