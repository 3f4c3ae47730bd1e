import { goodsPath } from "poshak/shared/contracts/menus";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import type { ComponentProps, ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

export function ContinueShopping(
  props: Pick<ComponentProps<typeof LinkButton>, "variant">,
): ReactElement {
  const t = useMessages();
  return (
    <LinkButton to={goodsPath(usePage().shop)} {...props}>
      {t.continueShopping}
    </LinkButton>
  );
}
