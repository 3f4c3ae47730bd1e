import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { renderPage } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";

test("the layout keeps its stamps on the way to a nested route", async () => {
  await renderPage("/club/gold", { locale: "bn" });
  expect(screen.getByRole("img", { name: "Star" })).toBeVisible();
  await userEvent.click(screen.getByText("Stamp"));
  await userEvent.click(screen.getByText("Tea"));
  expect(await screen.findByText("Reward tea of gold, with 1 stamps")).toBeVisible();
  expect(screen.getByText("The club: tea")).toBeVisible();
  expect(location.pathname).toBe("/bn/club/gold/rewards/tea");
});
