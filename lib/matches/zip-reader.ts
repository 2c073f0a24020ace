// This entry point brings no worker and no WebAssembly: the platform's own streams inflate.
import {
  ERR_ENCRYPTED,
  ERR_EOCDR_NOT_FOUND,
  ERR_UNSUPPORTED_COMPRESSION,
  Reader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
  type ZipReaderConstructorOptions,
  type GetEntriesOptions,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { damaged, MatchFileError, truncated } from './file-error';
import type { Bytes } from './media';

export interface ZipEntry {
  /** With forward slashes, whichever system packed it. */
  path: string;
  /** The most that reading it can take. */
  size: number;
  /** Throws a `MatchFileError` unless the bytes are those that were packed. */
  read(): Promise<Bytes>;
}

/** What macOS adds when it packs a folder. */
const SHADOW = /(^|\/)(__MACOSX\/|\._)/;

const CHECKED: ZipReaderConstructorOptions & GetEntriesOptions = {
  checkCrc32: true,
  // No CRC covers the names, or their number. They are checked against their second copies.
  strictness: 'strict',
  // A transfer may pad the file, and nothing is written to disk under an entry's name.
  maxAppendedDataSize: 0xffff,
  filenameValidation: 'tolerant',
  useWebWorkers: false,
};

const AHEAD_BYTES = 256 * 1024;

/** A browser takes milliseconds over each read of a file, however small, and an entry needs five. */
class ReadAhead extends Reader<Blob> {
  private held = { from: 0, bytes: new Uint8Array() };

  constructor(private readonly zip: Blob) {
    super(zip);
    this.size = zip.size;
  }

  override async readUint8Array(at: number, length: number): Promise<Bytes> {
    let { from, bytes } = this.held;
    if (at < from || at + length > from + bytes.length) {
      const part = this.zip.slice(at, at + Math.max(length, AHEAD_BYTES));
      [from, bytes] = [at, new Uint8Array(await part.arrayBuffer())];
      this.held = { from, bytes };
    }
    return bytes.slice(at - from, at - from + length);
  }
}

function refusal(error: unknown, part: string): unknown {
  // The file itself could not be read, which says nothing of what it holds.
  if (error instanceof DOMException) return error;
  const { message } = error as Error;
  if (message === ERR_EOCDR_NOT_FOUND) return truncated();
  if (message === ERR_ENCRYPTED)
    return new MatchFileError('foreign', 'has a password: zip it again without one');
  if (message === ERR_UNSUPPORTED_COMPRESSION)
    return new MatchFileError('foreign', 'is compressed in an unusual way: zip it with Deflate');
  return damaged(`${part} has changed since it was packed, so get another copy`);
}

/** Lists a zip without unpacking it, so that it is never in memory whole. */
export async function entriesOf(zip: Blob): Promise<ZipEntry[]> {
  try {
    const entries = (await new ZipReader(new ReadAhead(zip), CHECKED).getEntries()) as FileEntry[];
    // Each header is read, since an entry whose name was damaged would never be asked for.
    for (const entry of entries)
      await entry.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true });
    return entries.map(asZipEntry).filter(({ path }) => !SHADOW.test(path));
  } catch (error) {
    throw refusal(error, 'its list of files');
  }
}

function asZipEntry(entry: FileEntry): ZipEntry {
  const path = entry.filename.replaceAll('\\', '/');
  return {
    path,
    size: Math.max(entry.uncompressedSize, entry.compressedSize),
    read: () =>
      entry.getData<Bytes>(new Uint8ArrayWriter()).catch((error) => {
        throw refusal(error, path);
      }),
  };
}
