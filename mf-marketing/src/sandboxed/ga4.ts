import type { Address } from "../reports/address";
import type { Account, Setup } from "../tags/protocol";
import type { Vendor } from "./vendor";

export function ga4({ id, url }: Account, { landing, referrer }: Setup): Vendor {
  const dataLayer: IArguments[] = [];
  function gtag(..._call: unknown[]): void {
    // biome-ignore lint/complexity/noArguments: Google's script ignores a plain list
    dataLayer.push(arguments);
  }
  let page = pageOf(landing, referrer);
  Object.assign(window, { dataLayer, gtag });
  gtag("js", new Date());
  gtag("set", page);
  gtag("config", id, { send_page_view: false });

  const script = new URL(url);
  script.searchParams.set("id", id);
  return {
    script: script.href,
    tell({ name, data }, address) {
      const next = pageOf(address, page.page_location);
      if (next.page_location !== page.page_location) {
        page = next;
        gtag("set", page);
      }
      gtag("event", name, data);
    },
    silence: () => Object.assign(window, { [`ga-disable-${id}`]: true }),
  };
}

function pageOf(
  { path, query, title }: Address,
  referrer: string,
): Record<"page_location" | "page_title" | "page_referrer", string> {
  const page_location = location.origin + path + query;
  return { page_location, page_title: title, page_referrer: referrer };
}
