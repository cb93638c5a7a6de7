import type { Overview } from '../../core/types.ts';
import { getDefaultValues, importLink } from './import.ts';
import { State, type Values } from './state.ts';

const MAX_UNDO_COUNT = 200;

interface EditHistory {
  undoStack: Values[];
  values: Values;
  redoStack: Values[];
}

const areValuesEqual = (first: Values, second: Values): boolean =>
  Object.keys({ ...first, ...second }).every((name) => (first[name] ?? '') === (second[name] ?? ''));

/** The page's only mutable model: the current kind, and each kind's values with their undo history. */
export class Store {
  private readonly histories = new Map<string, EditHistory>();
  private readonly overview: Overview;
  private readonly onChange: () => void;
  private kind: string;
  private editGroup: string | undefined;

  constructor(overview: Overview, onChange: () => void) {
    this.overview = overview;
    this.onChange = onChange;
    this.kind = overview.kinds[0].name;
  }

  get state(): State {
    return new State(this.overview, this.kind, this.history.values);
  }

  get canUndo(): boolean {
    return this.history.undoStack.length > 0;
  }

  get canRedo(): boolean {
    return this.history.redoStack.length > 0;
  }

  /** Opens a link, and returns its warnings. A link with only `kind` selects that tab and keeps its values. */
  openLink(fragment: string): string[] {
    const parameters = new URLSearchParams(fragment.replace(/^#/, ''));
    const { kinds } = this.overview;
    this.kind = (kinds.find(({ name }) => name === parameters.get('kind')) ?? kinds[0]).name;
    this.endEditGroup();
    parameters.delete('kind');
    const isFirstVisit = !this.histories.has(this.kind);
    let warnings: string[] = [];
    if (parameters.size > 0 && fragment !== this.state.fragment) {
      const link = importLink(this.state, parameters);
      warnings = link.warnings;
      if (isFirstVisit) this.history.values = link.values;
      else this.recordValues(link.values);
    }
    this.onChange();
    return warnings;
  }

  /** Consecutive updates with the same `editGroup`, such as the cells of one drag, are one undo step. */
  updateValues(changes: Values, editGroup?: string): void {
    this.replaceValues({ ...this.history.values, ...changes }, editGroup);
  }

  replaceValues(values: Values, editGroup?: string): void {
    if (this.recordValues(values, editGroup)) this.onChange();
  }

  endEditGroup(): void {
    this.editGroup = undefined;
  }

  undoEdit(): void {
    this.restoreValues(this.history.undoStack, this.history.redoStack);
  }

  redoEdit(): void {
    this.restoreValues(this.history.redoStack, this.history.undoStack);
  }

  private get history(): EditHistory {
    const history = this.histories.get(this.kind) ?? {
      undoStack: [],
      values: getDefaultValues(this.kind),
      redoStack: [],
    };
    this.histories.set(this.kind, history);
    return history;
  }

  /** Returns false if `values` equals the current values. */
  private recordValues(values: Values, editGroup?: string): boolean {
    const { history } = this;
    if (areValuesEqual(history.values, values)) return false;
    if (editGroup === undefined || editGroup !== this.editGroup) history.undoStack.push(history.values);
    if (history.undoStack.length > MAX_UNDO_COUNT) history.undoStack.shift();
    history.values = values;
    history.redoStack = [];
    this.editGroup = editGroup;
    return true;
  }

  private restoreValues(source: Values[], destination: Values[]): void {
    const values = source.pop();
    if (!values) return;
    destination.push(this.history.values);
    this.history.values = values;
    this.endEditGroup();
    this.onChange();
  }
}
