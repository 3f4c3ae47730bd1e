import { promisesOf } from "poshak/shared/contracts/promises";
import type { ViewProps } from "poshak/shared/page/loader";
import { usePage } from "poshak/shared/runtime/page-context";
import { deliveryPromise, freeDeliveryPromise, returnPromise } from "poshak/shared/text/promises";
import type { ReactElement } from "react";
import { Story } from "../../about/story";
import { useMessages } from "../../messages/use-messages";
import { TextPage } from "../../page-text/text-page";
import type { loader } from "./loader";

export default function AboutPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { about } = useMessages();
  if (data.text) return <TextPage title={about.title} text={data.text} />;
  return data.demo ? <DemoStory /> : <PlainStory />;
}

function DemoStory(): ReactElement {
  const { about } = useMessages();
  return (
    <Story
      headline={about.headline}
      story={about.story(usePage().shop.name)}
      continued={about.storyContinued}
      points={about.values}
      poster
    />
  );
}

/** It says only what the settings make true. */
function PlainStory(): ReactElement {
  const { about } = useMessages();
  const { shop, locale } = usePage();
  const promises = promisesOf(shop);
  const delivery = `${deliveryPromise(promises, locale)} ${freeDeliveryPromise(promises, locale)}`;
  return (
    <Story
      headline={shop.name}
      story={about.plainStory(shop.name)}
      continued={shop.contacts.address}
      points={[
        about.ordering,
        { title: about.delivery, text: delivery.trim() },
        { title: about.returns, text: returnPromise(promises, locale) },
      ]}
      poster={!shop.video.poster.startsWith("/demo/")}
    />
  );
}
