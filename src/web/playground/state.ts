import type { Overview } from '../../core/types.ts';
import { parseJsonText } from '../../input/json-text.ts';
import { DEFAULT_DEPTH_LIMIT, type Field, KIND_FIELDS, SEARCH_OPTION_FIELDS, SIDE_LENGTHS } from './fields.ts';

/** Field values as they are written in a URL. '' is unset. */
export type Values = Readonly<Record<string, string>>;
export type RequestFields = Record<string, unknown>;

function parseValue({ name, type }: Field, text: string): unknown {
  if (type === 'checkbox') return text === 'true';
  if (name === 'maxMoves' && /^\s*(none|null)\s*$/i.test(text)) return null;
  if (type === 'number' || name === 'maxMoves' || name === 'connectivity')
    return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
  if (type === 'json' && /^\d+$/.test(text)) return Number(text);
  return type === 'json' || name === 'strikes' ? parseJsonText(text, name, Infinity) : text;
}

/** An immutable snapshot of one tab. Everything that the page shows or sends is computed from it. */
export class State {
  readonly overview: Overview;
  readonly kind: string;
  readonly values: Values;

  constructor(overview: Overview, kind: string, values: Values) {
    this.overview = overview;
    this.kind = kind;
    this.values = values;
  }

  get kindOverview(): Overview['kinds'][number] {
    return this.overview.kinds.find(({ name }) => name === this.kind) as Overview['kinds'][number];
  }

  get hasBoard(): boolean {
    return this.kind in SIDE_LENGTHS;
  }

  get algorithm(): string {
    return this.values.algorithm || 'auto';
  }

  /** Every search field of the kind, including those that the current algorithm does not accept. */
  get searchFields(): Field[] {
    const { algorithms, heuristics } = this.kindOverview;
    if (algorithms.length === 0) return [];
    return [
      { name: 'algorithm', label: 'Algorithm', choices: algorithms.map((name) => (name === 'auto' ? '' : name)) },
      { name: 'heuristic', label: 'Heuristic', choices: ['', ...heuristics] },
      ...SEARCH_OPTION_FIELDS,
    ];
  }

  get allFields(): Field[] {
    return [...KIND_FIELDS[this.kind], ...this.searchFields];
  }

  get fragment(): string {
    const entries = this.allFields
      .filter(({ name, defaultValue }) => this.isActive(name) && (this.values[name] || defaultValue))
      .map(({ name }) => [name, this.values[name] ?? '']);
    if (this.values.positions) entries.push(['positions', this.values.positions]);
    return `#${new URLSearchParams([['kind', this.kind], ...entries])}`.replaceAll('%2C', ',').replaceAll('%2F', '/');
  }

  /** False for an option that the current algorithm does not accept. Its value is kept, but not shown or sent. */
  isActive(name: string): boolean {
    if (!['heuristic', 'weight', 'depthLimit'].includes(name)) return true;
    const options: string[] = this.overview.algorithms.find((entry) => entry.name === this.algorithm)?.options ?? [];
    return options.includes(name);
  }

  getPuzzleFields(): RequestFields {
    const fields = this.parseFields(KIND_FIELDS[this.kind]);
    if (fields.levels) delete fields.board;
    if (fields.goals) delete fields.goal;
    return fields;
  }

  getWidgetAttributes(): Record<string, string> {
    const fields = this.getPuzzleFields();
    const entries = KIND_FIELDS[this.kind]
      .filter(({ name, isSolverOnly }) => name in fields && !isSolverOnly)
      .map(({ name }) => [name.toLowerCase(), fields[name] === null ? 'null' : this.values[name]]);
    return { kind: this.kind, ...Object.fromEntries(entries) };
  }

  /** The body of `solve`, for both the page and its snippets. */
  createRequest(): RequestFields {
    const request = { ...this.getPuzzleFields(), ...this.parseFields(this.searchFields) };
    if (this.algorithm === 'dls') request.depthLimit ??= DEFAULT_DEPTH_LIMIT;
    return request;
  }

  /** The body of `compare`. A weight adds a row, so that the textbook searches stay unweighted. */
  createComparisonRequest(): RequestFields {
    const { algorithm, weight, depthLimit = DEFAULT_DEPTH_LIMIT, ...shared } = this.createRequest();
    const algorithms = this.kindOverview.algorithms.flatMap((name): unknown[] => {
      if (name === 'auto') return [];
      if (name === 'dls') return [{ algorithm: name, depthLimit }];
      return name === algorithm && weight !== undefined && weight !== 1 ? [name, { algorithm, weight }] : [name];
    });
    return { ...shared, algorithms };
  }

  private parseFields(fields: Field[]): RequestFields {
    return Object.fromEntries(
      fields
        .filter(({ name }) => this.values[name] && this.isActive(name))
        .map((field) => [field.name, parseValue(field, this.values[field.name])]),
    );
  }
}
