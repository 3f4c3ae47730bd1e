import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import { ContactLinks } from "poshak/shared/ui/contact-links";
import { Dialog } from "poshak/shared/ui/dialog";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import styles from "../product/size-help-dialogs.module.css";
import { Advice, type OfferProps } from "./advice";
import { advise, chartOf, isSuggested } from "./advise";
import { MeasureForm } from "./measure-form";
import { NO_PROFILE, profileStore } from "./profile";
import { useWords } from "./words";

export function SizeFinder({ onClose, ...offer }: OfferProps & { onClose(): void }): ReactElement {
  const { product } = offer;
  const t = useWords();
  const { sizeHelp, close, product: words } = useMessages();
  const stored = useStore(profileStore);
  const [isChanging, setChanging] = useState(false);
  const profile = stored ?? NO_PROFILE;
  const chart = chartOf(product);
  const suggestion = chart && !isChanging ? advise(product, chart, profile) : undefined;

  function forget(): void {
    profileStore.update(() => null);
    onClose();
    toast.success(t.forgotten);
  }

  return (
    <Dialog title={sizeHelp.find} closeLabel={close} onClose={onClose}>
      <div className={styles.stack}>
        {!chart && <p>{t.unreadable}</p>}
        {chart && !suggestion && (
          <MeasureForm {...{ product, chart, profile }} onSaved={() => setChanging(false)} />
        )}
        {chart && suggestion && (
          <Advice {...{ chart, suggestion }} unit={profile.unit ?? chart.unit} {...offer} />
        )}
        {(!chart || (suggestion && !isSuggested(suggestion))) && (
          <ContactLinks labels={words.contact} message={`${product.name} (${product.sku})`} />
        )}
        {stored && (
          <div className={styles.links}>
            {suggestion && (
              <Button variant="quiet" size="small" onClick={() => setChanging(true)}>
                {t.change}
              </Button>
            )}
            <Button variant="quiet" size="small" onClick={forget}>
              {t.forget}
            </Button>
          </div>
        )}
        {chart && <p className={styles.small}>{t.privacy}</p>}
      </div>
    </Dialog>
  );
}
