const COUNTRY_CODE = "880";

export function telephoneLink(phone: string): string {
  return `tel:${phone.replace(/[^\d+]/g, "")}`;
}

/** `page` is the Facebook page's user name or id. */
export function messengerLink(page: string): string {
  return `https://m.me/${encodeURIComponent(page)}`;
}

/** WhatsApp needs the country code, which a local number has a zero in place of. */
export function whatsappLink(phone: string, message?: string): string {
  const number = phone.replace(/\D/g, "").replace(/^00/, "").replace(/^0/, COUNTRY_CODE);
  return `https://wa.me/${number}${message ? `?text=${encodeURIComponent(message)}` : ""}`;
}
