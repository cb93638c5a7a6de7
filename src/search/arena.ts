/** Memory of one search. An isolate has 128 MB, and the tables and the request need the rest. */
export const ARENA_BYTES = 30 * 2 ** 20;

/** Reserved by `freeBytes` for the padding that aligns each allocation to 8 bytes. */
const PADDING_BYTES = 128;

export type TypedArray = Uint8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

interface TypedArrayClass<T> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

export class ArenaOverflowError extends RangeError {}

/** A bump allocator over part of a buffer. Allocations are not zeroed: write before reading. */
export class Arena {
  /** Whether a structure that has filled its allocation may move to a larger array on the heap. */
  readonly isGrowable: boolean;
  private readonly buffer: ArrayBuffer;
  private offset: number;
  private end: number;

  constructor(buffer: ArrayBuffer, isGrowable = false, offset = 0, end = buffer.byteLength) {
    this.buffer = buffer;
    this.isGrowable = isGrowable;
    this.offset = offset;
    this.end = end;
  }

  get freeBytes(): number {
    return this.end - this.offset - PADDING_BYTES;
  }

  /** Moves the upper half of the free bytes to a second arena. */
  split(): Arena {
    const { end } = this;
    this.end = this.offset + Math.floor(this.freeBytes / 16) * 8;
    return new Arena(this.buffer, this.isGrowable, this.end, end);
  }

  allocate<T>(type: TypedArrayClass<T>, length: number): T {
    const { offset } = this;
    const byteLength = length * type.BYTES_PER_ELEMENT;
    if (offset + byteLength > this.end)
      throw new ArenaOverflowError(`arena overflow: byteLength=${byteLength}, freeBytes=${this.end - offset}`);
    this.offset += Math.ceil(byteLength / 8) * 8;
    return new type(this.buffer, offset, length);
  }
}

/** A copy of `array` on the heap, extended with zeros to `length`. */
export function growArray<T extends TypedArray>(array: T, length: number): T {
  const grown = new (array.constructor as new (length: number) => T)(length);
  grown.set(array);
  return grown;
}

let sharedBuffer: ArrayBuffer | undefined;
let isSharedBufferInUse = false;

/**
 * Runs `callback` with exclusive use of the one buffer that all searches share, so that memory stays constant
 * under load. The buffer never moves: a kernel may keep its views, provided that it uses them only in here.
 * A search nested in another must bring an `Arena` of its own, since a second 30 MB may not fit in a Worker.
 */
export function withArena<T>(callback: (arena: Arena) => T): T {
  if (isSharedBufferInUse) throw new Error('withArena is not reentrant: a nested search needs its own Arena');
  sharedBuffer ??= new ArrayBuffer(ARENA_BYTES);
  isSharedBufferInUse = true;
  try {
    return callback(new Arena(sharedBuffer));
  } finally {
    isSharedBufferInUse = false;
  }
}
