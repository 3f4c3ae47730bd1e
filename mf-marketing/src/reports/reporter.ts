import { advertChoicesOf, allowsSending } from "poshak/shared/contracts/marketing";
import type { Shop } from "poshak/shared/contracts/shop";
import type { BusEvents } from "poshak/shared/runtime/bus";
import { currentAnswer } from "../consent/answer";
import { type Setup, TAGS } from "../tags/protocol";
import { eraseTagCookies } from "../tags/tag-cookies";
import { Tags } from "../tags/tags";
import { type Address, addressOf, referrerOf } from "./address";
import { forgetPurchases, notePurchase, tellPurchases } from "./purchases";
import { type ReportedEvent, reportOf } from "./report";

/** Passes the shop's events to the tags, for as long as the shopper allows it. */
export class Reporter {
  private tags: Tags | undefined;
  private address: Address = { path: "/", query: "", title: "" };
  /** The advert's parameters, which a shopper who agrees a few pages later has left behind. */
  private campaign = "";
  private referrer: string | undefined;
  /** The views of the page on screen, while they may not be sent. */
  private withheld: ReportedEvent[] = [];

  constructor(
    private readonly shop: Shop,
    private readonly accounts: Setup["accounts"],
  ) {}

  hear(event: ReportedEvent): void {
    if (event.type === "page-viewed") {
      this.address = addressOf(event);
      // A shopper comes back to a private page from a gateway, which GA4 would credit with the sale.
      this.referrer ??= event.isPublic ? referrerOf(document.referrer, location.origin) : "";
      this.campaign ||= this.address.query;
      this.withheld = [];
    }
    const tags = this.followAnswer();
    if (tags) this.send(tags, event);
    else if (event.type.endsWith("-viewed")) this.withheld.push(event);
  }

  hearOrder(order: BusEvents["order-placed"]): void {
    if (!this.followAnswer()) return;
    notePurchase(order);
    this.sendPurchases();
  }

  /** Starts or stops the tags, and gives them if they may run. */
  followAnswer(): Tags | undefined {
    if (allowsSending(advertChoicesOf(this.shop), currentAnswer())) return this.tags ?? this.open();
    this.tags?.stop();
    this.tags = undefined;
    forgetPurchases();
    eraseTagCookies();
    return undefined;
  }

  private open(): Tags {
    this.address = { ...this.address, query: this.address.query || this.campaign };
    const setup = { accounts: this.accounts, landing: this.address, referrer: this.referrer ?? "" };
    const tags = new Tags(setup, () => this.sendPurchases());
    this.tags = tags;
    for (const event of this.withheld.splice(0)) this.send(tags, event);
    return tags;
  }

  private send(tags: Tags, event: ReportedEvent): void {
    const report = reportOf(event);
    for (const tag of TAGS) if (report[tag]) tags.tell(tag, report[tag], this.address);
  }

  private sendPurchases(): void {
    for (const tag of this.tags?.loaded ?? []) {
      void tellPurchases(this.shop, tag, (call) =>
        this.followAnswer()?.tell(tag, call, this.address),
      );
    }
  }
}
