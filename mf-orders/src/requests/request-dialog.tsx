import type { TrackedOrder } from "poshak/shared/api/orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { Dialog } from "poshak/shared/ui/dialog";
import { ErrorState } from "poshak/shared/ui/error-state";
import { Spinner } from "poshak/shared/ui/spinner";
import { type ReactElement, useEffect, useRef } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import { CancelForm } from "./cancel-form";
import { ExchangeForm } from "./exchange-form";
import type { Wish } from "./find-offer";
import { ProveOwnership } from "./prove-ownership";
import type { Ownership } from "./use-own-order";
import { type Sending, useSending } from "./use-sending";
import { useWords } from "./use-words";

interface RequestDialogProps {
  wish: Wish;
  order: TrackedOrder;
  ownership: Ownership;
  onClose(): void;
}

/** These mean that the choices on screen, or the proof, are out of date. */
const OUTDATED = ["not-proven", "out-of-stock", "not-in-hand"];

export function RequestDialog({
  wish,
  order,
  ownership,
  onClose,
}: RequestDialogProps): ReactElement {
  const t = useWords();
  const { requests, failed, failedText, retry } = useMessages();
  const { reload } = usePage();
  const sending = useSending();
  const hasTried = useRef(false);
  const { value: proved, loading, refetch } = ownership;

  const isSeen = wish === "see" && Boolean(proved);
  useEffect(() => {
    if (isSeen) onClose();
  }, [isSeen, onClose]);

  /** A try that got no answer may have worked, so the page asks again how the order stands. */
  function close(): void {
    onClose();
    if (hasTried.current) void reload();
  }

  const form = (done: string): Sending => ({
    ...sending,
    async send(work): Promise<string | undefined> {
      hasTried.current = true;
      const refusal = await sending.send(async (key) => {
        await work(key);
        toast.success(done);
        await reload();
        onClose();
      });
      if (refusal && OUTDATED.includes(refusal)) await refetch();
      return refusal;
    },
  });

  function content(): ReactElement {
    if (proved && wish === "cancel") {
      return <CancelForm {...proved} order={order} sending={form(t.cancel.done)} onKeep={close} />;
    }
    if (proved && wish === "exchange")
      return <ExchangeForm {...proved} sending={form(t.exchange.done)} />;
    if (loading || proved) return <Spinner label={t.checking} />;
    if (!ownership.failed) return <ProveOwnership order={order} />;
    return <ErrorState title={failed} text={failedText} retryLabel={retry} onRetry={refetch} />;
  }

  return (
    <Dialog title={requests.wishes[wish]} closeLabel={t.close} onClose={close}>
      <div key={`${Boolean(proved)}`} ref={takeLostFocus} tabIndex={-1}>
        {content()}
      </div>
    </Dialog>
  );
}

/** A right code takes its own field away, and the focus with it. */
function takeLostFocus(step: HTMLElement | null): void {
  if (document.activeElement === document.body) step?.focus({ preventScroll: true });
}
