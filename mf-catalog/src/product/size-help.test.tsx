import { act, screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { loseReplies, ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { bus } from "poshak/shared/runtime/bus";
import { expect, test } from "vitest";

const OXFORD = "/classic-oxford-shirt/SH-201";
const CHECK = "/brushed-check-shirt/SH-203";
const SOLD_OUT = "/black-evening-shirt/SH-207";
const TELL_ME = "Tell me when it is back";

const press = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));

test("a figure that cannot be a chest is queried, and one beyond the chart gets no size", async () => {
  await renderPage(OXFORD);
  await press("Find my size");
  const chest = await screen.findByLabelText("Chest");
  await userEvent.type(chest, "127{Enter}");
  expect(chest).toHaveAccessibleDescription(/one number, in inches/);
  await userEvent.click(screen.getByLabelText("Centimetres"));
  await press("Suggest a size");
  expect(screen.getByRole("dialog")).toHaveTextContent(
    "Even the largest, XXL, is likely to be too small.",
  );
  expect(screen.queryByRole("button", { name: /^Choose|^Your size/ })).toBeNull();
});

test("a usual size serves on another shirt, in Bangla too, until logout", async () => {
  await renderPage(OXFORD);
  await press("Find my size");
  await userEvent.selectOptions(await screen.findByRole("combobox"), "L");
  await press("Suggest a size");
  expect(screen.getByRole("dialog")).toHaveTextContent(
    /L measures 42 in around.*goes only by the L/,
  );

  await renderPage(CHECK, { locale: "bn" });
  await screen.findByRole("button", { name: "আপনার সাইজ: L" });
  act(() => bus.publish({ type: "logged-out" }));
  expect(screen.getByRole("button", { name: "আমার সাইজ খুঁজুন" })).toBeVisible();
  expect(Object.keys(localStorage).join()).not.toContain("measurements");
});

test("a request for a sold-out product keeps its draft, and counts once after a lost reply", async () => {
  const open = async () => {
    await renderPage(SOLD_OUT);
    await press(TELL_ME);
    return within(await screen.findByRole("dialog"));
  };
  let dialog = await open();
  await userEvent.type(dialog.getByLabelText("E-mail address"), "lost@mail{Enter}");
  expect(dialog.getByText("Choose the size that you want.")).toBeVisible();
  await userEvent.click(dialog.getByLabelText("L"));
  await press("Tell me");
  await dialog.findByText(/Enter an e-mail address/);
  await userEvent.keyboard(".example");
  const mend = loseReplies("stock-alerts");
  await press("Tell me");
  expect(await dialog.findByRole("alert")).toHaveTextContent("could not confirm");
  mend();

  dialog = await open();
  await userEvent.click(dialog.getByLabelText("L"));
  await press("Tell me");
  expect(await dialog.findByRole("status")).toHaveTextContent("lost@mail.example");
  const { body } = await ownerApi({ path: "/api/v1/admin/stock-alerts" });
  expect(body).toMatchObject({ items: [{ name: "Black Evening Shirt", size: "L", waiting: 1 }] });
});

test("a product that has every size offers no alert", async () => {
  await renderPage(OXFORD);
  expect(screen.queryByRole("button", { name: TELL_ME })).toBeNull();
});
