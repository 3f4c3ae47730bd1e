import type { Adverts } from "@poshak/admin-contracts/adverts";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Panel } from "../kit/layout";

const ON = <Badge tone="success">On</Badge>;
const OFF = <Badge>Off</Badge>;
const REFUSED = <Badge tone="danger">Refused</Badge>;
const NO_NOTICE =
  "The part mf-marketing is not live, so shoppers get no notice and cannot decline what the server sends.";

export function Connections(props: Adverts): ReactElement {
  const { pixelId, measurementId, serverSends, warning } = props;
  const whileSending = warning ? REFUSED : ON;
  const withoutPixel = serverSends ? NO_NOTICE : "It needs the setting META_PIXEL_ID.";
  const rows = [
    {
      name: "Meta Pixel",
      badge: pixelId ? ON : OFF,
      text: pixelId ? `Shoppers' browsers report to Pixel ${pixelId}.` : withoutPixel,
    },
    {
      name: "Meta Conversions API",
      badge: serverSends ? whileSending : OFF,
      text: serverSends
        ? "The server reports each purchase, even when a browser blocks the Pixel."
        : "It needs the settings META_PIXEL_ID and META_ACCESS_TOKEN.",
    },
    {
      name: "Google Analytics",
      badge: measurementId ? ON : OFF,
      text: measurementId
        ? `Shoppers' browsers report to ${measurementId}.`
        : "It needs the setting GA4_MEASUREMENT_ID.",
    },
    {
      name: "Each order's source",
      badge: ON,
      text: "An order shows the tagged link that brought its buyer in the 7 days before.",
    },
  ];
  return (
    <Panel title="What is switched on" text="Whoever runs your server changes these settings.">
      <ItemList>
        {rows.map(({ name, badge, text }) => (
          <Item key={name} buttons={badge}>
            <p>{name}</p>
            <Muted>{text}</Muted>
          </Item>
        ))}
      </ItemList>
    </Panel>
  );
}
