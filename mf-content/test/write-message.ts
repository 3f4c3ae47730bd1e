import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";

/** Fills in the form of the contact page or the help page, found by its labels. */
export async function writeMessage(labels: { name: string; email: string; message: string }) {
  await userEvent.type(screen.getByRole("textbox", { name: labels.name }), "Rina");
  await userEvent.type(screen.getByRole("textbox", { name: labels.email }), "rina@mail.example");
  await userEvent.type(screen.getByRole("textbox", { name: labels.message }), "Is L in stock?");
}
