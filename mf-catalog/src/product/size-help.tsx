import type { Product } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { createPersonalStore } from "poshak/shared/storage/personal-store";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useEffect, useState } from "react";
import { toast } from "react-hot-toast";
import type { Choice } from "../buying/use-choice";
import { useMessages } from "../messages/use-messages";
import styles from "./size-help.module.css";
import type * as Dialogs from "./size-help-dialogs";

/** Asks only whether there are any, so that other shoppers never fetch the code that reads them. */
const hasMeasurements = createPersonalStore({ name: "measurements", read: Boolean });
const load = (): Promise<typeof Dialogs> => import("./size-help-dialogs");

/** The server draws its one line, and a suggestion changes only a label there, so nothing moves. */
export function SizeHelp({ product, choice }: { product: Product; choice: Choice }): ReactElement {
  const { sizeHelp, failed } = useMessages();
  const { stockAlerts } = usePage().shop.features;
  const [code, setCode] = useState<typeof Dialogs>();
  const [asked, setAsked] = useState<Dialogs.Asked>();
  const hasChart = product.measurements.some(({ values }) => values.length > 1);
  const canSuggest = useStore(hasMeasurements) && hasChart;
  useEffect(() => {
    // If this fails, the button keeps its plain label, and a tap tries again.
    if (canSuggest) load().then(setCode, () => undefined);
  }, [canSuggest]);

  async function open(dialog: Dialogs.Asked["dialog"]): Promise<void> {
    try {
      setCode(await load());
      setAsked({ dialog });
    } catch {
      toast.error(failed);
    }
  }

  return (
    <>
      <div className={styles.line}>
        {hasChart && (
          <Button variant="quiet" size="small" data-early onClick={() => open("finder")}>
            {code ? <code.FinderLabel product={product} /> : sizeHelp.find}
          </Button>
        )}
        {stockAlerts && choice.colour?.sizes.some(({ stock }) => !stock) && (
          <Button variant="quiet" size="small" data-early onClick={() => open("alert")}>
            {sizeHelp.tellMe}
          </Button>
        )}
      </div>
      {code && asked && <code.SizeHelpDialogs {...{ product, choice, asked }} onAsk={setAsked} />}
    </>
  );
}
