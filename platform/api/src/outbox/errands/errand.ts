/** One sort of call to an outside service that must not be lost, such as sending an SMS. */
export interface ErrandKind<Payload> {
  /** Stored with each errand, so it never changes. */
  name: string;
  /** Whether the service drops a second copy. If not, a try that got no answer is the last. */
  isSafeToRepeat: boolean;
  /** How many may be under way together. One by default. */
  atOnce?: number;
  /** While this holds, its errands wait without being tried. */
  isPaused?(): Promise<boolean>;
  /**
   * Resolves to the service's own id for what it did, if it gives one. Throws `NotTaken` when the
   * service has certainly done nothing. Any other error means that nobody knows.
   */
  perform(payload: Payload): Promise<string | null>;
}

export interface NewErrand<Payload> {
  /** Names the happening. A second errand of the same kind and key is dropped. */
  key: string;
  payload: Payload;
  orderId?: number | undefined;
}

export class NotTaken extends Error {
  constructor(
    message: string,
    /** `code` names the cause for programs. One that is not `forGood` is tried again, after `waitMs` if it is given. */
    override readonly cause: { code: string; forGood: boolean; waitMs?: number },
  ) {
    super(message);
  }
}
