import { screen, waitFor, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { cart } from "poshak/shared/runtime/cart";
import { describe, expect, test } from "vitest";
import { addShirt } from "../../../test/add-shirt";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en, dhaka: "Dhaka", mirpur: "Mirpur", savar: "Savar", total: "Tk 1,930.00" },
  { locale: "bn", t: bn, dhaka: "ঢাকা", mirpur: "মিরপুর", savar: "সাভার", total: "৳১,৯৩০.০০" },
])("in $locale", ({ locale, t, dhaka, mirpur, savar, total }) => {
  const field = (name) => screen.getByRole("textbox", { name });
  const place = () => userEvent.click(screen.getByRole("button", { name: t.checkout.place }));

  test("an order that never arrives keeps its cart and form, and is placed on the next try", async () => {
    await addShirt();
    await renderPage("/checkout", { locale });
    await userEvent.type(field(t.checkout.fullName), "Rina");
    await userEvent.type(field(t.checkout.email), "rina@mail.example");
    await userEvent.type(field(t.checkout.phone), "01712345678");
    await userEvent.selectOptions(screen.getByRole("combobox"), dhaka);
    await userEvent.click(screen.getByRole("checkbox", { name: t.checkout.agree }));
    expect(screen.getByText(t.totals.total, { selector: "dt" }).nextSibling).toHaveTextContent(
      total,
    );

    const mend = failCalls("AddOrder");
    await place();
    expect(await screen.findByText(t.attempt.found["not-placed"])).toBeVisible();
    expect(cart.get()).toHaveLength(1);
    mend();
    await place();
    await waitFor(() => expect(location.pathname).toMatch(/\/order-success\/.+/));
    expect(cart.get()).toEqual([]);
  });

  test("a thana is suggested from the address, and found in either language", async () => {
    await addShirt();
    await renderPage("/checkout", { locale });
    await userEvent.selectOptions(screen.getByRole("combobox"), dhaka);
    await userEvent.type(field(t.checkout.address1), "Mirpur 10");
    await userEvent.click(await screen.findByRole("button", { name: mirpur }));
    expect(field(t.checkout.thana)).toHaveValue(mirpur);

    await userEvent.clear(field(t.checkout.thana));
    await userEvent.type(field(t.checkout.thana), locale === "en" ? "সাভা" : "sava");
    await userEvent.click(await screen.findByRole("button", { name: savar }));
    expect(field(t.checkout.thana)).toHaveValue(savar);
  });

  test("an empty form says what is missing, and focus moves to the first", async () => {
    await addShirt();
    await renderPage("/checkout", { locale });
    await place();
    expect(await screen.findByText(t.errors.phone)).toBeVisible();
    await waitFor(() => expect(field(t.checkout.fullName)).toHaveFocus());
  });

  test("a shop with no payment provider takes only cash", async () => {
    await addShirt();
    await renderPage("/checkout", { locale });
    const methods = within(screen.getByRole("group", { name: t.methods.heading })).getAllByRole(
      "radio",
    );
    const [cash, ...online] = methods;
    expect(online).not.toEqual([]);
    for (const method of online) {
      expect(method).toHaveAccessibleName(expect.stringContaining(t.methods.off));
      await userEvent.click(method);
    }
    expect(cash).toBeChecked();
  });

  test("an empty cart has no form", async () => {
    await renderPage("/checkout", { locale });
    expect(screen.getByText(t.cart.empty)).toBeVisible();
    expect(screen.queryByRole("textbox")).toBeNull();
  });

  test("the page fails without its cities", async () => {
    failCalls("GetAllCity");
    expect(await renderPage("/checkout", { locale })).toBe("failed");
  });
});

test("a mistyped e-mail domain gets a hint that mends it, once it is no longer half typed", async () => {
  await addShirt();
  await renderPage("/checkout");
  const email = screen.getByRole("textbox", { name: en.checkout.email });
  await userEvent.type(email, "name@gmail.co");
  expect(email).not.toHaveAccessibleDescription();
  await userEvent.type(email, "n");
  await userEvent.click(screen.getByRole("button", { name: "Did you mean gmail.com?" }));
  expect(email).toHaveValue("name@gmail.com");
  expect(email).not.toHaveAccessibleDescription();
});
