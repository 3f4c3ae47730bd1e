import type { Generated, Selectable } from "kysely";

export interface CustomersTables {
  /**
   * One for each phone. Its details are only what a file gave: all else is read from the orders
   * when it is asked for, so it cannot drift from them, and no order waits for this row.
   */
  customers: {
    id: Generated<number>;
    phone: string;
    name: Generated<string>;
    /** Lower case. */
    email: string | null;
    address: Generated<string>;
    thana: Generated<string>;
    postcode: Generated<string>;
    cityId: number | null;
    /** A file's note is added once, so that deleting it lasts. */
    tookNote: Generated<number>;
    isImported: Generated<number>;
  };
  customerNotes: {
    id: Generated<number>;
    customerId: number;
    text: string;
    actor: string;
    at: number;
  };
}

export type CustomerRow = Selectable<CustomersTables["customers"]>;
