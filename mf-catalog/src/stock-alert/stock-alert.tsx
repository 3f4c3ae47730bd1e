import type { Product, ProductColour } from "poshak/shared/api/catalog-model";
import { MAX_EMAIL_LENGTH } from "poshak/shared/contracts/email";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import { Options } from "../product/options";
import styles from "../product/size-help-dialogs.module.css";
import { useAlertForm } from "./use-alert-form";
import { useWords } from "./words";

interface StockAlertProps {
  product: Product;
  colour: ProductColour | undefined;
  /** The size to start with, if it is sold out. */
  sizeName: string | undefined;
  onChoose(size: string): void;
  onClose(): void;
}

export function StockAlert(props: StockAlertProps): ReactElement {
  const { product, colour, onChoose, onClose } = props;
  const t = useWords();
  const { sizeHelp, close, term } = useMessages();
  const { reload } = usePage();
  const [sizeName, setSizeName] = useState(props.sizeName);
  const [confirmation, setConfirmation] = useState<string>();
  const soldOut = colour?.sizes.filter(({ stock }) => stock === 0) ?? [];
  const size = soldOut.find(({ name }) => soldOut.length === 1 || name === sizeName);
  const item = [product.name, term(colour?.name ?? "")].filter(Boolean).join(", ");

  const form = useAlertForm(size, {
    done: ({ name }, address) => setConfirmation(t.done(`${item}, ${term(name)}`, address)),
    async inStock({ name }) {
      await reload();
      onChoose(name);
      toast.success(t.inStock(term(name)));
    },
  });
  const { channel, problem } = form;

  return (
    <Dialog title={sizeHelp.tellMe} closeLabel={close} onClose={onClose}>
      <form method="post" noValidate onSubmit={form.submit} className={styles.stack}>
        {confirmation ? (
          <>
            <Notice tone="success" role="status" tabIndex={-1} ref={takeFocus}>
              {confirmation}
            </Notice>
            <Button block variant="secondary" onClick={onClose}>
              {close}
            </Button>
          </>
        ) : (
          <>
            <p>{item}</p>
            <Options
              legend={t.size}
              name="size"
              values={soldOut.map(({ name }) => name)}
              chosen={size?.name}
              error={problem === "size" && !size ? t.chooseSize : undefined}
              labelOf={term}
              onChoose={setSizeName}
            />
            {form.hasSms && (
              <Options
                legend={t.by}
                name="channel"
                values={["sms", "email"]}
                chosen={channel}
                labelOf={(one) => t.channels[one]}
                onChoose={form.chooseChannel}
              />
            )}
            <TextField
              name="address"
              label={t.fields[channel]}
              type={channel === "sms" ? "tel" : "email"}
              autoComplete={channel === "sms" ? "tel" : "email"}
              maxLength={MAX_EMAIL_LENGTH}
              hint={t.promise}
              error={problem === "address" ? t.invalid[channel] : undefined}
              value={form.typed}
              onChange={({ target }) => form.type(target.value)}
            />
            {problem && problem !== "size" && problem !== "address" && (
              <Notice tone="danger" role="alert">
                {t[problem]}
              </Notice>
            )}
            <Button type="submit" block busy={form.isSending}>
              {t.submit}
            </Button>
          </>
        )}
      </form>
    </Dialog>
  );
}

/** The confirmation takes the place of the button that had the focus. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
