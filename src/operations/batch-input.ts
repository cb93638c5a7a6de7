// What the entries of a batch share, parsed once.
import type { Fields } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { isSearchKind, type Kind, type SharedMap } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import { type FieldValues, isRequiredField, measureSize } from './batch-fields.ts';

/** The nominal time to parse one character of a field. */
const CHARACTER_NANOS = 60;
/** The nominal time to read an entry and format its result: with a shared map, and without one. */
const QUERY_NANOS = 4_000;
const PUZZLE_NANOS = 25_000;
/** A top level with none of these has no map: each entry gives its own. */
const MAP_SOURCE_FIELDS = ['board', 'levels', 'edges'];

export interface Entry {
  values: FieldValues;
  /** The shared map, unless the entry overrides a part of it. */
  map: SharedMap | undefined;
  parseNanos: number;
}

export class SharedInput {
  readonly map: SharedMap | undefined;
  /** The nominal time that parsing `map` took. */
  readonly parseNanos: number = 0;
  private readonly values: FieldValues = {};
  private readonly sizes = new Map<string, number>();
  private readonly mapFields: Set<string>;
  private readonly requiredFields: string[];
  private readonly mapSize: number = 0;
  private readonly querySize: number = 0;

  constructor(kind: Kind, fields: Fields, values: FieldValues, limits: Limits) {
    const mapReader = isSearchKind(kind) ? kind.mapReader : undefined;
    const names = Object.keys(kind.fields);
    this.mapFields = new Set(names.filter((name) => !mapReader?.queryFields.includes(name)));
    this.requiredFields = names.filter((name) => isRequiredField(fields[name]) && values[name] === undefined);
    // Every field gets a key, so that all entries have one hidden class.
    for (const name in fields) this.values[name] = values[name];
    for (const name of names) {
      const size = measureSize(values[name]);
      this.sizes.set(name, size);
      if (this.mapFields.has(name)) this.mapSize += size;
      else this.querySize += size;
    }
    const hasMap = MAP_SOURCE_FIELDS.some((name) => values[name] !== undefined);
    if (!mapReader || !hasMap) return;
    this.map = mapReader.readMap(values, limits);
    this.parseNanos = this.mapSize * CHARACTER_NANOS + (this.map.readNanos ?? 0);
  }

  createEntry(overrides: FieldValues): Entry {
    const values = { ...this.values };
    let { map, querySize: size } = this;
    for (const name in overrides) {
      const value = overrides[name];
      if (value === values[name]) continue;
      values[name] = value;
      if (this.mapFields.has(name)) map = undefined;
      size += measureSize(value) - (this.sizes.get(name) ?? 0);
    }
    for (const name of this.requiredFields)
      if (values[name] === undefined) throw new InputError(name, `${name} is required`);
    const readNanos = map
      ? (map.getQueryNanos?.(values) ?? QUERY_NANOS)
      : PUZZLE_NANOS + this.mapSize * CHARACTER_NANOS;
    const parseNanos = size * CHARACTER_NANOS + readNanos;
    return { values, map, parseNanos };
  }
}
