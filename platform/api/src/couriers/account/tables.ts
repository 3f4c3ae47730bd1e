export interface CourierAccountTables {
  /** What all instances know of one set of keys. Other keys have another row, so they start afresh. */
  courierAccounts: {
    /** A hash of the courier's address and keys. */
    keys: string;
    courier: string;
    token: string | null;
    renewAt: number | null;
    /** While one instance signs in, the others wait for its token. */
    signingInUntil: number | null;
    /** Why nothing is sent with these keys, in words for staff. */
    stop: string | null;
    /** From a 429. */
    pausedUntil: number | null;
  };
}
