import type { Policy } from "../../contracts/policy";
import { exceedsPrepaidLimits, whenPrepaid } from "../../contracts/promises";
import { deliveryPromise } from "../promises";
import type { Terms } from "./terms";

const prepaid = (promises: Terms): string =>
  exceedsPrepaidLimits(promises)
    ? `\nIf you pay in full in advance: ${deliveryPromise(whenPrepaid(promises), "en")}\n`
    : "";

const freeDelivery = (promises: Terms): string =>
  promises.freeDeliveryFrom === null
    ? ""
    : ` ${promises.freeDeliveryPromise} The amount is your Sub Total, before any coupon. A later return does not take free delivery away.`;

const mayReturn = (promises: Terms): string =>
  promises.returnDays > 0
    ? `You may return or exchange an item ${promises.within("returnDays")} of delivery.`
    : promises.returnPromise;

const terms = (promises: Terms): string => `
These terms apply whenever you use this site or order from it. By placing an order you accept them, together with our Privacy Policy and our Return & Refund Policy.

# Products and prices
Prices are in Bangladeshi taka (Tk). You pay the total shown when you place your order; a later change of price does not affect it.

We describe every garment as accurately as we can. Measurements are in inches and may differ slightly from piece to piece, and colours can look different from one screen to another.

# Orders
You need no account. Please give your real name and a phone number that we can reach, since we may call to confirm your order. Keep the tracking ID that you are given: it shows your order's progress.

We may cancel an order if an item turns out to be unavailable, a price was clearly wrong, or we cannot reach you. Anything that you have paid is then refunded in full. You may cancel at no cost until the order has shipped, by contacting us.

# Payment
You can pay in cash on delivery. Where the checkout offers online payment, it is handled by the payment provider, and we never see your full card number. An online order that is left unpaid is cancelled.

# Delivery
We deliver throughout Bangladesh:
- inside Dhaka, ${promises.within("dhakaDays")}
- outside Dhaka, ${promises.within("outsideDays")}
${prepaid(promises)}
The delivery charge depends on your district, and in some districts on your thana or upazila. It is shown at checkout.${freeDelivery(promises)} If you order without an address, we will call you for it and tell you the charge before we send the parcel. If weather, a strike or a holiday delays us, we will let you know.

# Returns
${mayReturn(promises)} A defective or wrong item must be reported within 48 hours. The Return & Refund Policy has the details.

# Using this site
Our name, pictures and text may not be used commercially without our permission. Please do not place false orders or interfere with the site.

# Complaints and the law
Write to us through the Help page, and we will act on your complaint within 72 hours. These terms are governed by the laws of Bangladesh, and nothing in them limits your rights as a consumer. If we change them, your order keeps the terms under which it was placed.
`;

const privacy = `
We ask only for what we need to deliver your order and to answer you. We do not sell your details.

# What we collect, and why
- When you order: your name, phone number, e-mail address, delivery address and what you bought, so that we can deliver it and keep our accounts.
- Under your phone number: your past orders and addresses, whether you took each parcel, and any notes by our staff, so that we can serve you again.
- When you pay by Send Money: your name, phone number, wallet, transaction ID and the amount, so that we can find the payment. If no order goes with it, we also keep your IP address until we have checked it.
- When we send you a code by SMS: your phone number and IP address, for 1 day, to limit how many codes are sent.
- When you cancel or ask for an exchange: your reason and your note, which stay with the order.
- When you write to us: your name, e-mail address and message, so that we can reply.
- When you subscribe: your e-mail address and language, so that we can send the newsletter.
- When you ask to be told that a size is back: your e-mail address or phone number, and your language. The request is deleted after 90 days.
- When you review a purchase: your rating, your words and any name you give with them, which are shown on the product's page.
- When you visit: your IP address, which our server uses to prevent abuse. It is kept with an order for 30 days.

# What stays on your device
Your browser keeps your shopping bag, wishlist, recently viewed products, recent searches, recent orders, unfinished checkout details and the delivery details of your last order. Clearing this site's data in your browser removes them. Measurements that you give to find your size also stay there, and are never sent to us.

If you come by an advert or another tagged link, a cookie of ours remembers that link for 7 days, so that we can note it on your order. A second one keeps the same click from counting again for 30 days.

We set no other advertising cookies, unless this page ends with a section on adverts. We may set a technical cookie that keeps you on one version of the site or remembers your coupon, and a payment provider may set its own to prevent fraud.

# Who else sees your details
- The courier receives your name, phone number, address and the amount to collect.
- If you pay online, the payment provider receives what it needs to take the payment. Your card details go to it directly and are never stored by us.
- If we send you an SMS, the company that carries it receives your phone number and the text.
- The companies that host this site and carry our e-mail handle data on our behalf.
- If this page ends with a section on adverts, the companies that it names receive what it lists.
- Public authorities receive it only where the law requires.

Order tracking never shows your address, phone number or e-mail address.

# Where it is kept, and for how long
Your details are kept in the shop's database, which only our staff can sign in to. We keep order records for as long as tax and accounting rules require.

# Your choices
You can ask us what we hold about you, and have it corrected, or deleted where we are not obliged to keep it. If we delete your details, your orders stay in our accounts with only their goods, payments and district, and we keep a code made from your phone number and e-mail address so that no old list brings them back. Backups keep your details until they are replaced. You can leave the newsletter at any time, through the link in our e-mail or by writing to us.
`;

const conditions = `
# What can be returned
An item must be:
- unworn, apart from trying it on, and unwashed
- unaltered, with its tags attached
- in its original packaging, with the invoice or your tracking ID

For reasons of hygiene, we take back underwear and socks only if they are defective or not what you ordered.
`;

const changeOfMind =
  " If you have changed your mind or need another size, you pay the delivery charges.";

const returns = (promises: Terms): string => `
We want you to be happy with what you bought. ${promises.returnPromise}
${promises.returnDays > 0 ? conditions : ""}
# A defective or wrong item
Please check your parcel when it arrives. A defective or wrong item must be reported within 48 hours of delivery; we may ask you for a photo. We will replace it or refund it in full, as you prefer, and pay for delivery both ways.

# How to return or exchange
- Contact us with your tracking ID, and say which item it is and why.
- We will reply with where to send it, or arrange to collect it.
- Once we have checked the item, we send the exchange or start the refund.

An exchange depends on what is in stock.${promises.returnDays > 0 ? changeOfMind : ""}

# Refunds
We refund within 7 to 10 working days of receiving the item. An online payment goes back the way it came. A cash payment is refunded to your mobile wallet or bank account.

If an order that you have paid for is cancelled or cannot be delivered, we refund all of it within 10 days.
`;

export default function standard(promises: Terms): Record<Policy, string> {
  return {
    "terms-and-conditions": terms(promises),
    "privacy-policy": privacy,
    "return-refund": returns(promises),
  };
}
