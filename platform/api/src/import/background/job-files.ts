import type { ImportRequest } from "@poshak/admin-contracts/import";
import { countPieces, PIECE_BYTES } from "@poshak/admin-contracts/import-jobs";
import type { FileStore } from "@poshak/storage/file-store";
import { Refusal } from "../../kernel/refusal";

export const IMPORTS_FOLDER = "imports";

export type ResultKind = "preview" | "report";
type Pictures = ImportRequest["pictures"];

/** What one job keeps in the file store: too large for a row, and needed by every instance. */
export class JobFiles {
  readonly #folder: string;
  readonly #upload: string;

  constructor(
    private readonly files: FileStore,
    id: number,
  ) {
    this.#folder = `${IMPORTS_FOLDER}/${id}`;
    this.#upload = `${this.#folder}/upload`;
  }

  putPiece(index: number, piece: Buffer): Promise<void> {
    return this.files.put(`${this.#upload}/pieces/${index}`, piece);
  }

  async putWhole(bytes: Buffer): Promise<void> {
    for (let index = 0; index < countPieces(bytes.length); index++) {
      await this.putPiece(index, bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES));
    }
  }

  async expectWhole(bytes: number): Promise<void> {
    const stored = await this.files.list(`${this.#upload}/pieces`);
    if (stored.length < countPieces(bytes)) throw incomplete();
  }

  async *pieces(bytes: number): AsyncGenerator<Buffer> {
    for (let index = 0; index < countPieces(bytes); index++) {
      const piece = await this.files.get(`${this.#upload}/pieces/${index}`);
      if (!piece) throw incomplete();
      yield piece;
    }
  }

  putPictures(pictures: Pictures): Promise<void> {
    return this.files.put(`${this.#upload}/pictures.json`, Buffer.from(JSON.stringify(pictures)));
  }

  async pictures(): Promise<Pictures> {
    return JSON.parse(String((await this.files.get(`${this.#upload}/pictures.json`)) ?? "[]"));
  }

  putResult(kind: ResultKind, json: Buffer): Promise<void> {
    return this.files.put(`${this.#folder}/${kind}.json`, json);
  }

  result(kind: ResultKind): Promise<Buffer | null> {
    return this.files.get(`${this.#folder}/${kind}.json`);
  }

  removeUpload(): Promise<void> {
    return this.files.remove(this.#upload);
  }

  remove(): Promise<void> {
    return this.files.remove(this.#folder);
  }
}

function incomplete(): Refusal {
  return new Refusal("upload-incomplete", "The shop does not have the whole file. Send it again.");
}
