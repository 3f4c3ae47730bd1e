import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { Doubts } from "./doubts";

const order = (number, facts): any => ({ number, actions: ["confirm", "cancel"], ...facts });

test("confirming in bulk names the orders that want a call first", () => {
  const orders = [
    order("1001", { phoneProof: "code", claimState: "confirmed" }),
    order("1002", { phoneProof: "unsent" }),
    order("1003", { phoneProof: "skipped", claimState: "rejected" }),
    order("1004", { phoneProof: "unsent", claimState: "rejected", actions: ["deliver"] }),
  ];
  const { container } = render(<Doubts orders={orders} namesOrders />);
  expect([...container.children].map((notice) => notice.textContent)).toEqual([
    expect.stringMatching(/^1002, 1003: The phone is unverified/),
    expect.stringMatching(/^1003: The payment .* was not found/),
  ]);
});
