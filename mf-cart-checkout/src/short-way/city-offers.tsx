import clsx from "clsx";
import type { City } from "poshak/shared/api/cities";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import styles from "../checkout/suggestions.module.css";
import type { Checkout } from "../checkout/use-checkout";
import { useMessages } from "../messages/use-messages";

/** The cities that the address may be in, each one tap away. */
export function CityOffers(props: { checkout: Checkout; cities: City[] }): ReactElement {
  const t = useMessages().checkout;
  const { cityFinder, edit } = props.checkout;
  const offered = props.cities.filter(({ id }) => cityFinder.offers.includes(id));
  return (
    <div className={clsx(styles.suggestions, styles.cities)} aria-live="polite">
      <span>{offered.length > 0 ? t.whichCity : t.cityHint}</span>
      {offered.map(({ id, name }) => (
        <Button
          key={id}
          variant="secondary"
          size="small"
          data-city-offer=""
          onClick={() => edit({ cityId: `${id}` })}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
