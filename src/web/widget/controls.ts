import { createButton, createElement } from '../dom.ts';

const GAME_LABELS = ['Hint', 'Solve', 'Undo', 'Reset'] as const;
const PLAYBACK_LABELS = ['Back', 'Play', 'Step'] as const;
const ARROWS: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  'up-left': '↖',
  'up-right': '↗',
  'down-left': '↙',
  'down-right': '↘',
  'level-up': '⇈',
  'level-down': '⇊',
};

export type Command = (typeof GAME_LABELS | typeof PLAYBACK_LABELS)[number] | 'Retry';

export interface ControlState {
  hasLoadError?: boolean;
  canRetry?: boolean;
  isReplay?: boolean;
  isPlaying?: boolean;
  disabled?: Partial<Record<Command, boolean>>;
}

/** The rows of buttons under a board. */
export class Controls {
  readonly rows: HTMLElement[];
  private readonly host: Element;
  private readonly buttons = new Map<Command, HTMLElement>();
  private state: ControlState = {};

  constructor(host: Element, onCommand: (command: Command) => void) {
    this.host = host;
    this.rows = [[], GAME_LABELS, PLAYBACK_LABELS, ['Retry'] as const].map((labels) =>
      createElement(
        'div',
        { class: 'controls' },
        ...labels.map((label) => {
          const button = createButton(label, () => this.state.disabled?.[label] || onCommand(label), {
            part: 'button',
          });
          button.classList.toggle('main', label === 'Solve');
          this.buttons.set(label, button);
          return button;
        }),
      ),
    );
  }

  /** Whether the `controls` attribute is absent or lists `name`. */
  isListed(name: string): boolean {
    const names = this.host
      .getAttribute('controls')
      ?.toLowerCase()
      .split(/[\s,]+/);
    return names?.includes(name.toLowerCase()) ?? true;
  }

  setDirections(directions: readonly string[], onDirection: (direction: string) => void): void {
    this.rows[0].replaceChildren(
      ...directions.map((name) =>
        createButton(ARROWS[name], () => onDirection(name), { 'aria-label': name, part: 'button' }),
      ),
    );
  }

  render(state = this.state): void {
    const [directionRow, gameRow, playbackRow, retryRow] = this.rows;
    this.state = state;
    directionRow.hidden = !!state.hasLoadError || !this.isListed('arrows');
    gameRow.hidden = !!state.hasLoadError || !GAME_LABELS.some((label) => this.isListed(label));
    playbackRow.hidden = !state.isReplay || !(this.isListed('solve') || this.isListed('playback'));
    retryRow.hidden = !state.canRetry;
    for (const [label, button] of this.buttons) {
      // Unlike `disabled`, this lets the button keep the focus.
      button.ariaDisabled = state.disabled?.[label] ? 'true' : null;
      if (button.parentNode === gameRow) button.hidden = !this.isListed(label);
      const text = label === 'Play' && state.isPlaying ? 'Pause' : label;
      if (button.textContent !== text) button.textContent = text;
    }
  }
}
