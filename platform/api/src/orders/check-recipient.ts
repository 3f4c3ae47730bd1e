import { deliveryRate } from "poshak/shared/contracts/delivery-rate";
import { EMAIL_PATTERN } from "poshak/shared/contracts/email";
import type { Poisha } from "poshak/shared/contracts/money";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { type CityWithRates, findRatedCity } from "../places/thana-charges";
import type { Order } from "./tables";

export type Recipient = Pick<
  Order,
  "name" | "phone" | "email" | "address" | "thana" | "postcode" | "cityId" | "note"
>;

interface Requirements {
  email: boolean;
  address: boolean;
}

export const PHONE_RULE = "Enter a mobile number such as 01712345678";

/** The one form in which details are stored. A phone number that makes no sense becomes empty. */
export function storedForm(typed: Recipient): Recipient {
  const { address, thana, cityId, note } = typed;
  const name = typed.name.normalize("NFC");
  const phone = normalisePhone(typed.phone) ?? "";
  const postcode = toLatinDigits(typed.postcode);
  return { name, phone, email: typed.email || null, address, thana, postcode, cityId, note };
}

/** The recipient in stored form, and what delivery to them costs. Refuses naming every bad field. */
export async function checkRecipient(
  db: Database,
  typed: Recipient,
  required: Requirements,
): Promise<{ recipient: Recipient; city: CityWithRates | undefined; deliveryCharge: Poisha }> {
  const recipient = storedForm(typed);
  const { name, phone, email, address, cityId } = recipient;
  const city = await findRatedCity(db, cityId);

  const checks: [keyof Recipient, boolean, string][] = [
    ["name", !name, "Full Name is required"],
    ["email", required.email && !email, "Email is required"],
    ["email", email !== null && !EMAIL_PATTERN.test(email), "Invalid email address"],
    ["phone", !typed.phone, "Phone number is required"],
    ["phone", typed.phone !== "" && !phone, PHONE_RULE],
    ["cityId", !city && (required.address || cityId !== null), "Select a city"],
    ["address", required.address && !address, "Address is required"],
  ];
  const problems = checks
    .filter(([, failed]) => failed)
    .map(([field, , message]) => ({ field, message }));
  if (problems[0]) throw new Refusal("invalid-details", problems[0].message, { problems });

  return { recipient, city, deliveryCharge: deliveryRate(city, recipient).charge };
}
