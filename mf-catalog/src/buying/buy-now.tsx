import { localePrefix } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { type MouseEvent, type ReactElement, useId } from "react";
import { useNavigate } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import type { Choice } from "./use-choice";

const ROUTE = "/checkout/now";

/** An id for Buy Now's form, unless the shop's checkout can sell only the whole cart. */
export function useBuyNowForm(): string | undefined {
  const { shop, hasPage } = usePage();
  const id = useId();
  return shop.features.extras && hasPage?.(ROUTE) ? id : undefined;
}

export function buyNowPath(sku: string, colour: string, size: string): string {
  return `${ROUTE}?${new URLSearchParams({ sku, colour, size })}`;
}

interface BuyNowProps {
  form: string;
  sku: string;
  choice: Choice;
}

/** The pickers are fields of this form, so it works before any script has come. */
export function BuyNow({ form, sku, choice }: BuyNowProps): ReactElement {
  const { buying } = useMessages();
  const { locale } = usePage();
  const navigate = useNavigate();

  function buy(event: MouseEvent): void {
    event.preventDefault();
    const { colour, size } = choice;
    if (colour && size) navigate(buyNowPath(sku, colour.name, size.name));
    else choice.askForSize("buy-now");
  }

  return (
    <form id={form} action={localePrefix(locale) + ROUTE}>
      <input type="hidden" name="sku" value={sku} />
      <Button type="submit" block onClick={buy}>
        {buying.buyNow}
      </Button>
    </form>
  );
}
