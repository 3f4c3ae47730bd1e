import type { ProductSize } from "poshak/shared/api/catalog-model";
import { createDraft } from "poshak/shared/forms/draft";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { type FormEvent, useState } from "react";
import { askForAlert, type Channel, type Outcome } from "./ask-for-alert";

/** It is kept after sending too, so that a second size needs no typing. */
const draft = createDraft("stock-alert", { channel: "", email: "", sms: "" });

type Problem = "size" | Exclude<Outcome, "done" | "inStock">;

export interface AlertForm {
  hasSms: boolean;
  channel: Channel;
  typed: string;
  problem: Problem | undefined;
  isSending: boolean;
  chooseChannel(channel: Channel): void;
  type(text: string): void;
  submit(event: FormEvent<HTMLFormElement>): Promise<void>;
}

interface Endings {
  done(size: ProductSize, address: string): void;
  inStock(size: ProductSize): Promise<void>;
}

export function useAlertForm(size: ProductSize | undefined, endings: Endings): AlertForm {
  const { shop, locale } = usePage();
  const fields = useStore(draft);
  const [problem, setProblem] = useState<Problem>();
  const [isSending, setSending] = useState(false);
  const hasSms = Boolean(shop.features.sms?.backInStock);
  const channel = hasSms && fields.channel !== "email" ? "sms" : "email";

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const refuse = (found: Problem): void => {
      setProblem(found);
      form.querySelector<HTMLElement>(`[name=${found}]`)?.focus();
    };
    const address = fields[channel].trim();
    if (!size?.id) return refuse("size");
    if (!address) return refuse("address");
    setProblem(undefined);
    setSending(true);
    const outcome = await askForAlert({ sizeId: size.id, channel, address, locale });
    if (outcome === "done") endings.done(size, address);
    else if (outcome === "inStock") await endings.inStock(size);
    else refuse(outcome);
    if (outcome === "noSms") draft.edit({ channel: "email" });
    setSending(false);
  }

  function edit(changes: Partial<typeof fields>): void {
    setProblem(undefined);
    draft.edit(changes);
  }

  return {
    hasSms,
    channel,
    typed: fields[channel],
    problem,
    isSending,
    chooseChannel: (chosen) => edit({ channel: chosen }),
    type: (text) => edit({ [channel]: text }),
    submit,
  };
}
