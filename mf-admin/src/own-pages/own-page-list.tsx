import { textIn } from "@poshak/admin-contracts/owner-text";
import { PAGE_LIMITS, type PageList, pageOrder } from "@poshak/admin-contracts/pages";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Link, useNavigate } from "react-router-dom";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Panel } from "../kit/layout";
import { MoveButtons, moved } from "../kit/move-buttons";
import { useAction } from "../kit/use-action";
import { useDocument } from "../storefront/use-document";
import { newPageKey, ownPageEditor } from "./addresses";

export function OwnPageList({ pages, order }: Pick<PageList, "pages" | "order">): ReactElement {
  const navigate = useNavigate();
  const { save } = useDocument(pageOrder, order);
  const { run, busy } = useAction();
  const keys = pages.map(({ key }) => key);
  const isFull = pages.length >= PAGE_LIMITS.pages;

  function move(from: number, to: number): void {
    if (!busy) void run(() => save({ keys: moved(keys, from, to) }));
  }

  return (
    <Panel
      title="Your own pages"
      text={
        pages.length === 0
          ? "Add a size guide, your story, or answers to common questions."
          : `The footer links to them in this order. A shop can have ${PAGE_LIMITS.pages}.`
      }
      actions={
        <Button
          size="small"
          disabled={isFull}
          onClick={() => navigate(ownPageEditor(newPageKey()))}
        >
          Add page
        </Button>
      }
    >
      {pages.length > 0 && (
        <ItemList>
          {pages.map(({ key, slug, title, inFooter }, index) => (
            <Item
              key={key}
              buttons={
                <MoveButtons
                  name={textIn(title, "en")}
                  index={index}
                  count={pages.length}
                  onMove={move}
                />
              }
            >
              <Link to={ownPageEditor(key)}>{textIn(title, "en")}</Link>
              <Muted>{`/pages/${slug}${inFooter ? "" : " · not in the footer"}`}</Muted>
            </Item>
          ))}
        </ItemList>
      )}
    </Panel>
  );
}
