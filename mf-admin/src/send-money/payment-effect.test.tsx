import { render, screen } from "@testing-library/react";
import { ownerApi } from "poshak/remote-kit/testing/calls";
import { expect, test } from "vitest";
import { NamedOrder } from "./payment-effect";

const PHONE = "01812345678";

async function call(path, request): Promise<any> {
  return (await ownerApi({ path: `/api/v1/admin${path}`, ...request })).body;
}

test("money with no order shows whose order it would go on, and doubts another phone's", async () => {
  const sizes = await call("/order-items", { query: { search: "SH-201" } });
  const lines = [{ sizeId: sizes.findLast(({ stock }) => stock > 0).sizeId, quantity: 1 }];
  const body = { source: "phone", name: "Karim", phone: PHONE, deliveryCharge: 80, lines };
  const { number } = await call("/orders", { method: "POST", body });

  const { rerender } = render(<NamedOrder number={number} phone={PHONE} received={190_000} />);
  const notice = await screen.findByRole("status");
  expect(notice.textContent).toBe(
    `Order ${number} is for Karim, ${PHONE}. Tk 30 will be left to collect.`,
  );
  rerender(<NamedOrder number={number} phone="01700000001" received={200_000} />);
  expect(notice.textContent).toContain(
    "another phone, 01700000001. You will owe the customer Tk 70.",
  );
  rerender(<NamedOrder number={`${number}0`} phone={PHONE} received={200_000} />);
  expect(screen.queryByRole("status")).toBeNull();
});
