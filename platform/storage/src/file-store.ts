/** Whole files under keys such as `photos/ab12/720.webp`. A write is atomic and durable. */
export interface FileStore {
  put(key: string, content: Uint8Array): Promise<void>;
  /** Resolves to null when there is no such file. */
  get(key: string): Promise<Buffer | null>;
  /** The keys below a folder such as `photos/ab12`, or all of them. */
  list(folder?: string): Promise<string[]>;
  /** The names of the files and folders directly in a folder. */
  names(folder: string): Promise<string[]>;
  /** Removes one file, if it is there. */
  delete(key: string): Promise<void>;
  /** Removes a folder and all below it. */
  remove(folder: string): Promise<void>;
}

const SEGMENT = /^[\w@~+-][\w@~+.-]{0,199}$/;

export function isFileKey(key: string): boolean {
  return key.split("/").every((segment) => SEGMENT.test(segment));
}

export function checkedKey(key: string): string {
  if (!isFileKey(key)) throw new Error(`${JSON.stringify(key)} is not a valid file key.`);
  return key;
}
