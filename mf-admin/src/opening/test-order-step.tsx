import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Actions, Panel } from "../kit/layout";
import { previewPage } from "../storefront/addresses";
import { stepPath } from "./steps";

export function TestOrderStep(): ReactElement {
  return (
    <Panel title="Buy from your own shop">
      <p>
        In the preview, put one of your products in the cart and order it for cash on delivery. An
        order placed there is a test: it takes no stock, sends no e-mail, and is in none of your
        lists or figures.
      </p>
      <Actions>
        <LinkButton to={previewPage({ from: stepPath("test-order") })}>Open the preview</LinkButton>
      </Actions>
    </Panel>
  );
}
