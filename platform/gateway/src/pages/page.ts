import type { RenderResult } from "poshak/shared/contracts/render";
import { compress, type Encoding } from "../http/encoding";
import type { Served } from "../options";
import type { ReleaseId } from "../release";
import type { Rendered } from "../render/renderer";
import { securityPolicy } from "./security-policy";

/** A rendered page, ready to be sent any number of times. */
export class Page {
  readonly status: number;
  readonly location: string | undefined;
  readonly storage: RenderResult["storage"];
  /** Whole, and the same for every visitor. */
  readonly shareable: boolean;
  readonly policy: string;
  readonly html: Buffer;
  readonly ran: ReleaseId[];
  readonly #copies: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(
    { result, ran }: Rendered,
    development: boolean,
    readonly served: Served,
  ) {
    this.status = result.status;
    this.location = result.location;
    this.storage = result.storage;
    this.shareable =
      result.storage === "shared" && result.status === 200 && result.failures.length === 0;
    this.policy = securityPolicy(result, development);
    this.html = Buffer.from(result.html);
    this.ran = ran;
  }

  compressed(encoding: Encoding): Promise<Buffer> {
    this.#copies[encoding] ??= compress(this.html, encoding);
    return this.#copies[encoding];
  }
}
