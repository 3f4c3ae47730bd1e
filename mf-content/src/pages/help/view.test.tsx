import { screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import { writeMessage } from "../../../test/write-message";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en },
  { locale: "bn", t: bn },
])("in $locale", ({ locale, t }) => {
  test("the page offers quick answers, and a chat only if the shop has one", async () => {
    await renderPage("/help", { locale });
    expect(screen.getByRole("link", { name: t.help.contactLinks.whatsapp })).toBeVisible();
    await renderPage("/help", { locale, shop: "empty" });
    expect(screen.getByText(t.help.tracking.title)).toBeVisible();
    expect(screen.queryByText(t.help.contactLinks.heading)).toBeNull();
  });

  test("a message stays in the form until the shop has it", async () => {
    await renderPage("/help", { locale });
    await writeMessage(t.form);
    const mend = failCalls();
    await userEvent.click(screen.getByRole("button", { name: t.help.send }));
    await screen.findByText(t.form.failed);
    const message = screen.getByDisplayValue("Is L in stock?");

    mend();
    await userEvent.click(screen.getByRole("button", { name: t.help.send }));
    await screen.findByText(t.help.sent);
    await waitFor(() => expect(message).toHaveValue(""));
  });
});
