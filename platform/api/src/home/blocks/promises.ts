import type { BlockOf, StandardPromise } from "@poshak/admin-contracts/home";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { deliveryPromise, freeDeliveryPromise, returnPromise } from "poshak/shared/text/promises";
import type { Reading } from "../reading";

export function showPromises(
  block: BlockOf<"promises">,
  { say, words, promises: made, locale }: Reading,
): HomeBlock<"promises"> | undefined {
  const texts: Record<StandardPromise, string> = {
    delivery: deliveryPromise(made, locale),
    freeDelivery: freeDeliveryPromise(made, locale),
    cash: words.cash,
    returns: made.returnDays > 0 ? returnPromise(made, locale) : "",
  };
  const promises = [
    ...[...new Set(block.standard)]
      .map((topic) => ({ topic, title: words.promise[topic], text: texts[topic] }))
      .filter(({ text }) => text),
    ...block.own
      .map(({ title, text }) => ({ topic: "own", title: say(title), text: say(text) }))
      .filter(({ title, text }) => title || text),
  ];
  if (promises.length === 0) return undefined;
  return { id: block.id, kind: block.kind, title: say(block.title) || words.promises, promises };
}
