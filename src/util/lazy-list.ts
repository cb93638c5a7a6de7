/** No more items than this are held in memory together. */
const CHUNK_LENGTH = 5_000;

/** Returns a function that is then called with the indices 0, 1, 2 and so on, in order. */
type CreateReader<T> = () => (index: number) => T;

/** A list that is computed as it is serialized. A path of a million cells would take 60 MB as arrays and text. */
export class LazyList<T> {
  readonly length: number;
  private readonly createReader: CreateReader<T>;

  private readonly chunkLength: number;

  constructor(length: number, createReader: CreateReader<T>, chunkLength = CHUNK_LENGTH) {
    this.chunkLength = chunkLength;
    this.length = length;
    this.createReader = createReader;
  }

  *readChunks(): Iterable<T[]> {
    const readItem = this.createReader();
    for (let start = 0; start < this.length; start += this.chunkLength)
      yield readItems(readItem, start, Math.min(this.chunkLength, this.length - start));
  }

  toArray(): T[] {
    const items = readItems(this.createReader(), 0, this.length);
    return items[0] instanceof LazyList ? items.map((item) => (item as LazyList<unknown>).toArray() as T) : items;
  }
}

export type List<T> = T[] | LazyList<T>;

/** `T` as an operation returns it: a field that is a list may be lazy. */
export type WithLazyLists<T> = {
  [Field in keyof T]: T[Field] | (NonNullable<T[Field]> extends (infer Item)[] ? LazyList<Item> : never);
};

function readItems<T>(readItem: (index: number) => T, start: number, count: number): T[] {
  const items = new Array<T>(count);
  for (let i = 0; i < count; i++) items[i] = readItem(start + i);
  return items;
}

export function createList<T>(length: number, createReader: CreateReader<T>): List<T> {
  return length > CHUNK_LENGTH ? new LazyList(length, createReader) : readItems(createReader(), 0, length);
}

/** An array of dimensions `sizes`, by row-major index. An item that exceeds a chunk is itself lazy, and alone in its chunk. */
export function createNestedList(sizes: number[], readValue: (index: number) => unknown, offset = 0): List<unknown> {
  const [length, ...itemSizes] = sizes;
  const itemSize = itemSizes.reduce((product, size) => product * size, 1);
  const readItem = (index: number): unknown =>
    itemSizes.length ? createNestedList(itemSizes, readValue, offset + index * itemSize) : readValue(offset + index);
  if (length * itemSize <= CHUNK_LENGTH) return readItems(readItem, 0, length);
  return new LazyList(length, () => readItem, Math.ceil(CHUNK_LENGTH / itemSize));
}

export const toArray = <T>(list: List<T>): T[] => (list instanceof LazyList ? list.toArray() : list);
