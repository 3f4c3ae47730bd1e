import type { Product } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import type { Choice } from "../buying/use-choice";
import { useMessages } from "../messages/use-messages";
import { SizeFinder } from "../size-finder/size-finder";
import { useYourSize } from "../size-finder/use-your-size";
import { StockAlert } from "../stock-alert/stock-alert";

export interface Asked {
  dialog: "finder" | "alert";
  /** The sold-out size that the finder suggested. */
  size?: string;
}

interface SizeHelpDialogsProps {
  product: Product;
  choice: Choice;
  asked: Asked;
  onAsk(asked: Asked | undefined): void;
}

/** One download for both, since the finder leads to the alert. */
export function SizeHelpDialogs(props: SizeHelpDialogsProps): ReactElement {
  const { product, choice, asked, onAsk } = props;
  const { stockAlerts } = usePage().shop.features;
  const shared = {
    product,
    colour: choice.colour,
    onClose: () => onAsk(undefined),
    onChoose(size: string) {
      choice.chooseSize(size);
      onAsk(undefined);
    },
  };
  return asked.dialog === "alert" ? (
    <StockAlert {...shared} sizeName={asked.size ?? choice.size?.name} />
  ) : (
    <SizeFinder
      {...shared}
      onWait={stockAlerts ? (size) => onAsk({ dialog: "alert", size }) : undefined}
    />
  );
}

export function FinderLabel({ product }: { product: Product }): string {
  const { sizeHelp } = useMessages();
  return useYourSize(product) ?? sizeHelp.find;
}
