import type { RenderResult } from "poshak/internal/federation/render";
import { recordBytes } from "../cache/bytes";
import { PackedHtml } from "../cache/packed-html";
import type { Reading } from "../cache/reading";
import type { Effort, Encoding } from "../http/encoding";
import type { Served } from "../options";
import type { ReleaseId } from "../release";
import type { Conduct } from "../render/conduct";
import type { Rendered } from "../render/renderer";

/** A rendered page, ready to be sent any number of times. */
export class Page {
  readonly status: number;
  readonly location: string | undefined;
  readonly storage: RenderResult["storage"];
  /** Whole but for fillers that failed, and the same for every visitor. */
  readonly shareable: boolean;
  /** Whole, and made from nothing that can change but the API's replies. */
  readonly lasting: boolean;
  readonly ran: ReleaseId[];
  readonly conduct: Conduct;
  readonly #html: PackedHtml;
  readonly #readings: Reading[];

  constructor(
    { result, ran, readings, conduct }: Rendered,
    readonly policy: string,
    readonly served: Served,
  ) {
    this.status = result.status;
    this.location = result.location;
    this.storage = result.storage;
    const isSound = result.failures.every(({ slot }) => slot !== undefined);
    this.shareable = result.storage === "shared" && result.status === 200 && isSound;
    this.lasting = result.lasting === true && result.failures.length + conduct.faults.length === 0;
    this.ran = ran;
    this.conduct = conduct;
    this.#html = new PackedHtml(result.html);
    this.#readings = readings;
  }

  /** The memory that it holds, which changes as it is compressed. */
  get bytes(): number {
    return this.#html.bytes + recordBytes(this.policy) + recordBytes() * (this.ran.length + 2);
  }

  set onResize(listener: () => void) {
    this.#html.onResize = listener;
  }

  /** The calls that it was made from. It does not keep them. */
  takeReadings(): Reading[] {
    return this.#readings.splice(0);
  }

  async body(encoding: Encoding | null, effort: Effort): Promise<Buffer> {
    if (encoding) return this.#html.packed(encoding, effort);
    const plain = this.#html.plain();
    // As text it would take the room of five pages.
    if (this.shareable && !this.#html.isPacked) await this.#html.packed("gzip", "quick");
    return plain;
  }
}
