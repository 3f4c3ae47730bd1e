import { screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls, ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import { enterOrder } from "../../../test/enter-order";
import bn from "../../messages/bn";
import en from "../../messages/en";

async function reviewPath() {
  const delivery = [
    { action: "confirm" },
    { action: "ship", courier: "Pathao" },
    { action: "deliver" },
  ];
  const { id } = await enterOrder(...delivery);
  const { body } = await ownerApi({ path: `/api/v1/admin/orders/${id}/review-link` });
  return new URL(body.url).pathname;
}

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট" },
])("in $locale", ({ locale, t, name }) => {
  test("a buyer's review outlasts a failed call and a reload, and saved on the next try", async () => {
    const path = await reviewPath();
    await renderPage(path, { locale });
    const form = within(screen.getByRole("form", { name }));
    await userEvent.click(form.getByLabelText(t.review.stars(4)));
    await userEvent.type(form.getByLabelText(t.review.text, { exact: false }), "Soft");

    const mend = failCalls();
    await userEvent.click(form.getByRole("button", { name: t.review.publish }));
    expect(await form.findByText(t.review.failed)).toBeVisible();
    mend();
    await renderPage(path, { locale });
    await userEvent.click(screen.getByRole("button", { name: t.review.publish }));
    await screen.findByText(t.review.saved);
    expect(screen.getByDisplayValue("Soft")).toBeVisible();
    expect(localStorage).toHaveLength(0);

    await renderPage(path, { locale });
    expect(screen.getByLabelText(t.review.stars(4))).toBeChecked();
    expect(screen.getByDisplayValue("Soft")).toBeVisible();
  });

  test("a link that the shop never gave has nothing to review", async () => {
    await renderPage("/review/no-such-link", { locale });
    expect(screen.getByRole("heading")).toHaveTextContent(t.review.unknownLink.title);
  });

  test("the page fails when the shop does not answer", async () => {
    const path = await reviewPath();
    failCalls();
    expect(await renderPage(path, { locale })).toBe("failed");
  });
});
