import { EMAIL_PATTERN } from "poshak/shared/contracts/email";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import type { CustomerRow } from "../../customers/tables";
import type { City } from "../../places/cities";
import { citiesIn } from "../../places/cities-in";
import { damageOf } from "../file/damaged-cells";
import { type Column, headerKey, type Row, type Sheet } from "../file/sheet";
import { COLUMNS } from "./columns";

type Details = Pick<CustomerRow, "name" | "address" | "thana" | "postcode" | "cityId"> & {
  note: string;
};
export type FileCustomer = Details & Pick<CustomerRow, "phone" | "email"> & { row: number };

const YES = /^(?:yes|y|true|1|subscribed|হ্যাঁ)$/i;
const NO = /^(?:no|n|false|0|unsubscribed|not[ _]subscribed|না)$/i;
const HOME = /^(?:|bd|bgd|bangladesh|বাংলাদেশ)$/i;
const BETWEEN_PHONES = /[,;/]|(?<=\d{11}) (?=[+\d])/;
const NOWHERE = { address: "", thana: "", postcode: "", cityId: null };

/** Reads the cells of a customer's row. Its warnings quote none, so that a report names nobody. */
export class CustomerRows {
  readonly #districts = new Map<string, number | null>();

  constructor(
    private readonly sheet: Sheet,
    private readonly cities: City[],
  ) {}

  phone(row: Row): string | undefined {
    const cells = [COLUMNS.phone, COLUMNS.addressPhone].map((name) => this.#code(row, name));
    const typed = cells.flatMap((cell) => cell.split(BETWEEN_PHONES)).filter(Boolean);
    // Abroad, 1713555123 is somebody else's number.
    const atHome = typed.filter((one) => !this.#isAbroad(row) || /^\D*(?:00)?880/.test(one));
    const [phone, other] = new Set(atHome.flatMap((one) => normalisePhone(one) ?? []));
    if (other) this.#warn(row, "It has two phones, and only the first is used.");
    if (!phone) this.#warn(row, `Skipped. ${whyNoPhone(typed)}`);
    return phone;
  }

  email(row: Row): string | null {
    const email = this.sheet.line(row, COLUMNS.email).toLowerCase();
    if (email.length <= ORDER_LIMITS.email && EMAIL_PATTERN.test(email)) return email;
    if (email) this.#warn(row, "Its e-mail address is not valid, and is not used.");
    return null;
  }

  consent(row: Row): boolean | undefined {
    const answer = this.sheet.line(row, COLUMNS.consent);
    if (!answer) return undefined;
    if (!YES.test(answer) && !NO.test(answer)) {
      this.#warn(
        row,
        "Its answer about e-mail marketing is neither yes nor no, and is taken as no.",
      );
    }
    return YES.test(answer);
  }

  details(row: Row): Details {
    const parts = this.#joined(row, [COLUMNS.firstName, COLUMNS.lastName], " ");
    const name = (parts || this.sheet.line(row, COLUMNS.name)).normalize("NFC");
    return {
      name: this.#within(row, "name", name),
      note: this.#within(row, "note", this.sheet.text(row, COLUMNS.note)),
      ...this.#place(row),
    };
  }

  #place(row: Row): Omit<Details, "name" | "note"> {
    const street = this.#joined(row, [COLUMNS.address, COLUMNS.address2], ", ");
    const town = this.#joined(row, [COLUMNS.city, COLUMNS.district], ", ");
    if (!street || this.#isAbroad(row)) {
      const cause = street ? "is abroad" : "has no street";
      if (street || town) this.#warn(row, `Its address ${cause}, and is not used.`);
      return NOWHERE;
    }
    const cityId = this.#districtOf(town || street);
    const city = this.cities.find(({ id }) => id === cityId);
    if (!city) this.#warn(row, "Its district is not clear, so its address is kept without one.");
    // A town that is not its district's own name, such as Savar, is part of the address.
    const isDistrict = [city?.name.toLowerCase(), city?.nameBn, ""].includes(town.toLowerCase());
    return {
      address: this.#within(row, "address", isDistrict ? street : `${street}, ${town}`),
      thana: this.#within(row, "thana", this.sheet.line(row, COLUMNS.thana)),
      postcode: this.#within(row, "postcode", this.#code(row, COLUMNS.postcode)),
      cityId,
    };
  }

  #districtOf(place: string): number | null {
    if (!this.#districts.has(place)) {
      const [only, another] = citiesIn(this.cities, place);
      this.#districts.set(place, only && !another ? only.id : null);
    }
    return this.#districts.get(place) ?? null;
  }

  #isAbroad(row: Row): boolean {
    return !HOME.test(headerKey(this.sheet.line(row, COLUMNS.country)));
  }

  /** Shopify puts an apostrophe before digits, and other programs curl it or add ".0". */
  #code(row: Row, name: Column): string {
    return toLatinDigits(this.sheet.line(row, name)).replace(/^['‘’]+|(?<=^\d+)\.0$/g, "");
  }

  #joined(row: Row, names: Column[], between: string): string {
    const cells = names.map((name) => this.sheet.line(row, name));
    return cells.filter(Boolean).join(between);
  }

  #within(row: Row, field: Exclude<keyof Details, "cityId">, text: string): string {
    if (text.length <= ORDER_LIMITS[field]) return text;
    this.#warn(row, `Its ${field} has over ${ORDER_LIMITS[field]} characters, and is not used.`);
    return "";
  }

  #warn(row: Row, message: string): void {
    this.sheet.findings.warn(row.number, message);
  }
}

function whyNoPhone(typed: string[]): string {
  if (typed.length === 0) return "It has no phone.";
  return typed.some((one) => damageOf(one) === "exponent")
    ? "A spreadsheet has rounded its phone. Use the file as it was exported."
    : "Its phone is not a Bangladeshi mobile number.";
}
