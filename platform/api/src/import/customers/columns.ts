import { column } from "../file/sheet";

const numbered = (names: string[], endings: string[]): string[] =>
  names.flatMap((name) => [name, ...endings.map((ending) => `${name} ${ending}`)]);

/** Shopify's header first, then that of its older files, then those of our export and plain sheets. */
export const COLUMNS = {
  firstName: column("First Name"),
  lastName: column("Last Name"),
  name: column("Name", "Full name", "Customer name", "Customer", "নাম"),
  email: column("Email", "Email address", "ই-মেইল"),
  phone: column(
    ...numbered(["Phone", "Mobile", "Cell", "Contact", "Customer phone"], ["number", "no"]),
    ...numbered(["ফোন", "মোবাইল"], ["নম্বর", "নাম্বার", "নং"]),
  ),
  addressPhone: column("Default Address Phone", "Address Phone"),
  address: column("Default Address Address1", "Address1", "Address", "ঠিকানা"),
  address2: column("Default Address Address2", "Address2"),
  thana: column("Thana", "Upazila", "থানা", "উপজেলা"),
  city: column("Default Address City", "City"),
  district: column("District", "জেলা"),
  postcode: column("Default Address Zip", "Zip", "Postcode"),
  country: column("Default Address Country Code", "Country Code", "Country"),
  consent: column("Accepts Email Marketing", "Accepts Marketing"),
  note: column("Note", "Notes", "Remarks", "মন্তব্য"),
};
