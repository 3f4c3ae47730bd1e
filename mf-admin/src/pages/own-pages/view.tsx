import { STANDARD_PAGES, STANDARD_TITLES } from "@poshak/admin-contracts/pages";
import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { Item, ItemList } from "../../kit/item-list";
import { Muted, Panel } from "../../kit/layout";
import { standardPageEditor } from "../../own-pages/addresses";
import { OwnPageList } from "../../own-pages/own-page-list";
import { STOREFRONT } from "../../storefront/addresses";
import { DraftBar } from "../../storefront/draft-bar";
import type { loader } from "./loader";

export default function PagesPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage staff={data.staff} title="Pages" back={STOREFRONT} narrow>
      <DraftBar draft={data.draft} />
      <OwnPageList pages={data.pages} order={data.order} />
      <Panel title="Pages that every shop has">
        <ItemList>
          {STANDARD_PAGES.map((name) => (
            <Item key={name} buttons={null}>
              <Link to={standardPageEditor(name)}>{STANDARD_TITLES[name]}</Link>
              <Muted>{data.written.includes(name) ? "Your text" : "Standard text"}</Muted>
            </Item>
          ))}
        </ItemList>
      </Panel>
    </AdminPage>
  );
}
