import { createElement } from '../dom.ts';
import { formatBoardField, formatBoardText } from './board-text.ts';
import { DEFAULT_DEPTH_LIMIT, type Field, NAMED_GOALS } from './fields.ts';
import type { State } from './state.ts';
import type { Store } from './store.ts';

interface Control {
  labels: HTMLElement[];
  render(state: State): void;
}

const CUSTOM_GOAL = 'custom';
const TEXT_ATTRIBUTES = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' };

export const createOption = (value: string, label = value): HTMLOptionElement =>
  createElement('option', { value }, label);

function createInput(
  { name, type, choices, placeholder = '' }: Field,
  { overview, kind }: State,
): HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement {
  if (choices) {
    const getTitle = (value: string): string =>
      name === 'algorithm'
        ? (overview.algorithms.find((algorithm) => algorithm.name === value)?.title ?? 'Auto: the best engine')
        : value || 'default';
    return createElement('select', { name }, ...choices.map((value) => createOption(value, getTitle(value))));
  }
  if (type === 'textarea')
    return createElement('textarea', {
      name,
      rows: { sokoban: '8', blocks: '6' }[kind] ?? '5',
      wrap: 'off',
      ...TEXT_ATTRIBUTES,
    });
  if (type === 'checkbox') return createElement('input', { name, type });
  if (type === 'number')
    return createElement('input', { name, type, placeholder, min: '0', step: name === 'weight' ? 'any' : '1' });
  return createElement('input', { name, placeholder, ...TEXT_ATTRIBUTES });
}

function createControl(field: Field, store: Store): Control {
  const { name, type } = field;
  const input = createInput(field, store.state) as HTMLInputElement;
  const label = createElement('label', { class: type ?? name }, field.label, input);
  const isBoard = type === 'textarea' && (name === 'board' || name === 'goal');
  function readValue({ kind, values }: State): string {
    if (type === 'checkbox') return input.checked ? 'true' : '';
    return isBoard ? formatBoardField(input.value, kind, values.symbols) : input.value;
  }
  const editGroup = field.choices || type === 'checkbox' ? undefined : name;
  input.addEventListener('input', () => store.updateValues({ [name]: readValue(store.state) }, editGroup));
  input.addEventListener('blur', () => store.endEditGroup());
  return {
    labels: [label],
    render(state): void {
      const value = state.values[name] ?? '';
      label.hidden = !state.isActive(name);
      if (name === 'depthLimit') input.placeholder = state.algorithm === 'dls' ? `${DEFAULT_DEPTH_LIMIT}` : 'none';
      // Text that already means `value` is left alone, so that typing is never rewritten.
      if (readValue(state) === value) return;
      if (type === 'checkbox') input.checked = value === 'true';
      else input.value = isBoard ? formatBoardText(value, state.kind, state.values.symbols) : value;
    },
  };
}

/** A select of the named goals, and a text area for a custom one, which starts as a copy of the board. */
function createGoalControl(store: Store): Control {
  const select = createElement(
    'select',
    {},
    ...NAMED_GOALS.map((goal) => createOption(goal)),
    createOption(CUSTOM_GOAL, 'your own board'),
  );
  const boardControl = createControl({ name: 'goal', label: 'Your own arrangement', type: 'textarea' }, store);
  select.addEventListener('input', () =>
    store.updateValues({ goal: select.value === CUSTOM_GOAL ? store.state.values.board : select.value }),
  );
  return {
    labels: [createElement('label', {}, 'Goal', select), ...boardControl.labels],
    render(state): void {
      const isNamed = NAMED_GOALS.includes(state.values.goal);
      select.value = isNamed ? state.values.goal : CUSTOM_GOAL;
      boardControl.render(state);
      boardControl.labels[0].hidden = isNamed;
    },
  };
}

/** Fills `container` with the current kind's controls, and returns the function that updates them from a state. */
export function mountForm(container: HTMLElement, store: Store): (state: State) => void {
  const fields = store.state.allFields;
  const controls = fields.map((field) =>
    field.type === 'goal' ? createGoalControl(store) : createControl(field, store),
  );
  const createRow = (isAdvanced: boolean): HTMLElement =>
    createElement(
      'div',
      { class: 'row' },
      ...controls.flatMap(({ labels }, index) => (!!fields[index].isAdvanced === isAdvanced ? labels : [])),
    );
  const details = createElement('details', {}, createElement('summary', {}, 'More rules'), createRow(true));
  container.replaceChildren(createRow(false), details);
  let previousSetCount = 0;
  return (state) => {
    for (const control of controls) control.render(state);
    // A rule that a link, a file or Undo sets must not apply unseen.
    const setCount = fields.filter(({ name, isAdvanced }) => isAdvanced && state.values[name]).length;
    if (setCount > previousSetCount) details.open = true;
    previousSetCount = setCount;
  };
}
