import { compress, decompress, type Effort, ENCODINGS, type Encoding } from "../http/encoding";
import { exactCopy, recordBytes } from "./bytes";

/** A page's HTML in each encoding that was asked for. The first of them replaces the text. */
export class PackedHtml {
  onResize: (() => void) | undefined;
  #source: { content: Buffer; encoding: Encoding | null };
  readonly #copies: Partial<Record<Encoding, Buffer>> = {};
  readonly #packing: Partial<Record<Encoding, Promise<Buffer>>> = {};
  /** The encodings that were packed quickly. */
  readonly #loose = new Set<Encoding>();

  constructor(html: string) {
    this.#source = { content: Buffer.from(html), encoding: null };
  }

  get bytes(): number {
    const held = new Set([this.#source.content, ...ENCODINGS.map((one) => this.#copies[one])]);
    return [...held].reduce((sum, one) => sum + (one ? one.length + recordBytes() : 0), 0);
  }

  get isPacked(): boolean {
    return this.#source.encoding !== null;
  }

  plain(): Buffer {
    const { content, encoding } = this.#source;
    return encoding ? decompress(content, encoding) : content;
  }

  /** A copy that was packed quickly is packed again when there is time. */
  packed(encoding: Encoding, effort: Effort): Promise<Buffer> {
    const isLoose = effort === "tight" && this.#copies[encoding] && this.#loose.delete(encoding);
    if (isLoose) delete this.#packing[encoding];
    this.#packing[encoding] ??= this.#pack(encoding, effort);
    return this.#packing[encoding];
  }

  async #pack(encoding: Encoding, effort: Effort): Promise<Buffer> {
    const content = exactCopy(await compress(this.plain(), encoding, effort));
    if (effort === "quick") this.#loose.add(encoding);
    this.#copies[encoding] = content;
    if ((this.#source.encoding ?? encoding) === encoding) this.#source = { content, encoding };
    this.onResize?.();
    return content;
  }
}
