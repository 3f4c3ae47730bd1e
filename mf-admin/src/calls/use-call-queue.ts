import {
  CALL_LEASE_MS,
  CALLS,
  type CallAnswer,
  type Turn,
  type TurnRequest,
  turnSchema,
} from "@poshak/admin-contracts/calls";
import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { isApiError } from "poshak/shared/api/api-error";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { adminCall, failureMessage } from "../kit/admin-call";
import { changeOrder } from "../orders/order-calls";

/** Refusals after which the card no longer shows how the order stands. */
const OVERTAKEN = new Set<unknown>(["order-changed", "call-taken", "not-allowed", "key-reused"]);
const DONE: Record<CallAnswer["answer"], string> = {
  confirm: "is confirmed",
  cancel: "is cancelled",
  "no-answer": "will come back later",
  skip: "will come back later",
};

export interface CallQueue {
  /** Undefined until the first has come. */
  turn: Turn | undefined;
  /** The order that was answered last, and what became of it. */
  last: { order: AdminOrder; text: string } | undefined;
  failure: string | undefined;
  isTaking: boolean;
  /** The lease has lapsed, so the card must not be used until it is renewed. */
  isAway: boolean;
  /** Takes an order, or renews the lease on the one that is shown. It never rejects. */
  take(request?: TurnRequest): Promise<void>;
  answer(order: AdminOrder, answer: CallAnswer): Promise<void>;
  edit(order: AdminOrder, change: OrderChangeInput): Promise<void>;
}

export function useCallQueue(): CallQueue {
  const [turn, setTurn] = useState<Turn>();
  const [last, setLast] = useState<CallQueue["last"]>();
  const [failure, setFailure] = useState<string>();
  const [isTaking, setTaking] = useState(true);
  const [isAway, setAway] = useState(false);
  const inLine = useRef<Promise<unknown>>(Promise.resolve());
  const shown = useRef<Turn>(undefined);

  /** One request at a time, so that a slow renewal cannot bring back a card that was answered. */
  function post(path: string, body: () => object): Promise<void> {
    const sending = inLine.current.then(async () => {
      shown.current = await adminCall({ method: "POST", path, body: body() }, turnSchema);
      setTurn(shown.current);
      setFailure(undefined);
      setAway(false);
    });
    inLine.current = sending.catch(() => {});
    return sending;
  }

  async function take(request: TurnRequest = {}): Promise<void> {
    setTaking(true);
    await post(CALLS, () => ({ ...request, showing: shown.current?.call?.order.id })).catch(
      (error: unknown) => setFailure(failureMessage(error)),
    );
    setTaking(false);
  }

  async function catchUp(error: unknown): Promise<never> {
    if (isApiError(error) && OVERTAKEN.has(error.problem?.code)) await take();
    throw error;
  }

  const start = useEffectEvent(take);
  // Back from the phone's dialler. Why an order was lost stays until it has been read.
  const resume = useEffectEvent(() => !document.hidden && !turn?.lost && take());
  useEffect(() => {
    void start();
    const listener = (): void => void resume();
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);

  useEffect(() => {
    if (!turn?.call) return;
    const timer = setTimeout(() => setAway(true), CALL_LEASE_MS);
    return () => clearTimeout(timer);
  }, [turn]);

  return {
    turn,
    last,
    failure,
    isTaking,
    isAway,
    take,
    async answer(order, answer) {
      await post(`${CALLS}/${order.id}/answer`, () => answer).catch(catchUp);
      setLast({ order, text: DONE[answer.answer] });
    },
    async edit(order, change) {
      await changeOrder(order, change).catch(catchUp);
      await take();
    },
  };
}
