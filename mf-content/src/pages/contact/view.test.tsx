import { act, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls, loseReplies, ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { session } from "poshak/shared/runtime/session";
import { describe, expect, test } from "vitest";
import { writeMessage } from "../../../test/write-message";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en },
  { locale: "bn", t: bn },
])("in $locale", ({ locale, t }) => {
  test("the page shows the contacts that the shop has, and no others", async () => {
    await renderPage("/contact-us", { locale });
    expect(screen.getByRole("link", { name: /01000-000000/ })).toHaveAttribute(
      "href",
      "tel:01000000000",
    );
    await renderPage("/contact-us", { locale, shop: "empty" });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(t.contact.title);
    expect(screen.queryByText(t.contact.phone)).toBeNull();
  });

  test("an empty form says what is missing", async () => {
    await renderPage("/contact-us", { locale });
    await userEvent.click(screen.getByRole("button", { name: t.contact.send }));
    expect(await screen.findByText(t.form.nameRequired)).toBeVisible();
    expect(screen.getByText(t.form.emailRequired)).toBeVisible();
    expect(screen.getByText(t.form.messageRequired)).toBeVisible();
  });

  test("a message stays in the form until the shop has it", async () => {
    await renderPage("/contact-us", { locale });
    await writeMessage(t.form);
    const mend = failCalls();
    await userEvent.click(screen.getByRole("button", { name: t.contact.send }));
    await screen.findByText(t.form.failed);
    const message = screen.getByDisplayValue("Is L in stock?");

    mend();
    await userEvent.click(screen.getByRole("button", { name: t.contact.send }));
    await screen.findByText(t.contact.sent);
    await waitFor(() => expect(message).toHaveValue(""));
  });
});

const messageField = () => screen.getByRole("textbox", { name: en.form.message });
const send = () => userEvent.click(screen.getByRole("button", { name: en.contact.send }));

test("a message whose reply is lost, sent again after a reload, is in the inbox once", async () => {
  const mark = crypto.randomUUID();
  await renderPage("/contact-us");
  await writeMessage(en.form);
  await userEvent.paste(mark);
  const mend = loseReplies();
  await send();
  await screen.findByText(en.form.failed);

  mend();
  await renderPage("/contact-us");
  await send();
  await screen.findByText(en.contact.sent);
  const { body } = await ownerApi({ path: "/api/v1/admin/messages" });
  expect(body.items.filter(({ text }) => text.endsWith(mark))).toHaveLength(1);
  expect(localStorage).toHaveLength(0);
});

test("half a message waits on its own page, until a logout", async () => {
  await renderPage("/contact-us");
  await userEvent.type(messageField(), "Is L ");
  await renderPage("/help");
  expect(messageField()).toHaveValue("");
  await renderPage("/contact-us");
  expect(messageField()).toHaveValue("Is L ");

  act(() => session.logout());
  expect(messageField()).toHaveValue("");
  expect(localStorage).toHaveLength(0);
});
