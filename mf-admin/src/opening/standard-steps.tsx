import { STANDARD_TITLES } from "@poshak/admin-contracts/pages";
import type { City } from "poshak/shared/api/cities";
import { DEFAULT_SETTINGS } from "poshak/shared/contracts/default-settings";
import { POLICIES } from "poshak/shared/contracts/policy";
import { buttonClass, LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Item, ItemList } from "../kit/item-list";
import { Actions, Panel } from "../kit/layout";
import { LOOK_PAGE } from "../look/calls";
import { PAGES } from "../own-pages/addresses";
import { DeliveryCharges } from "../settings/delivery-charges";
import { PROMISES_PAGE } from "../storefront/addresses";
import { KeepButton } from "./keep-button";

export function NameStep({ name, isDone }: { name: string; isDone: boolean }): ReactElement {
  const isNamed = name !== DEFAULT_SETTINGS.name;
  return (
    <Panel title={name} text="Without a logo, the header shows the name in the shop's typeface.">
      <Actions>
        <LinkButton variant="secondary" to="/admin/settings">
          Change the name
        </LinkButton>
        <LinkButton variant="secondary" to={LOOK_PAGE}>
          Choose a logo
        </LinkButton>
        {isNamed && !isDone && <KeepButton step="name">Open without a logo</KeepButton>}
      </Actions>
    </Panel>
  );
}

export function DeliveryStep(props: { cities: City[]; isDone: boolean }): ReactElement {
  return (
    <>
      <DeliveryCharges cities={props.cities} />
      <Actions>
        <LinkButton variant="secondary" to={PROMISES_PAGE}>
          Times and free delivery
        </LinkButton>
        {!props.isDone && <KeepButton step="delivery">Keep these charges</KeepButton>}
      </Actions>
    </>
  );
}

export function PoliciesStep({ isDone }: { isDone: boolean }): ReactElement {
  const look = buttonClass({ variant: "quiet", size: "small" });
  return (
    <Panel
      title="Read them as a shopper would"
      text="The standard texts are not legal advice. Shoppers agree to them with every order."
    >
      <ItemList>
        {POLICIES.map((policy) => (
          <Item
            key={policy}
            buttons={
              <a
                href={`/${policy}`}
                target="_blank"
                rel="noopener"
                aria-label={`Read ${STANDARD_TITLES[policy]}`}
                className={look}
              >
                Read
              </a>
            }
          >
            {STANDARD_TITLES[policy]}
          </Item>
        ))}
      </ItemList>
      <Actions>
        <LinkButton variant="secondary" to={PAGES.to}>
          Write your own
        </LinkButton>
        {!isDone && <KeepButton step="policies">Accept these policies</KeepButton>}
      </Actions>
    </Panel>
  );
}
