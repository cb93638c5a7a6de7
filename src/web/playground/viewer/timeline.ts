import { formatInteger } from '../../../util/text.ts';
import { createButton, createElement } from '../../dom.ts';
import { createSvgElement } from '../svg.ts';

/** In frames per second. */
const SPEEDS = [1, 2, 5, 20, 100, 1000];
/** The initial speed is the slowest that plays the whole search in this time. */
const TARGET_DURATION_SECONDS = 20;
const MIN_INTERVAL_MS = 50;
const ICONS = {
  first: 'M3 3h2v10H3zM13 3v10L6 8z',
  back: 'M10 2l1.4 1.4L6.8 8l4.6 4.6L10 14 4 8z',
  forward: 'M6 2L4.6 3.4 9.2 8l-4.6 4.6L6 14l6-6z',
  last: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

/** The playback controls. Calls `onFrame` with each frame to show, from 0 to `lastFrame`. */
export class Timeline {
  readonly element: HTMLElement;
  private readonly lastFrame: number;
  private readonly onFrame: (frame: number, isPlaying: boolean) => void;
  private readonly playButton = createButton('Play', () => this.togglePlayback(), { class: 'play' });
  private readonly slider = createElement('input', { type: 'range', min: '0', 'aria-label': 'Search step' });
  private readonly speedSelect = createElement('select', { 'aria-label': 'Playback speed' });
  private readonly counter = createElement('span', { class: 'counter' });
  private frame = 0;
  private timer: number | undefined;

  constructor(lastFrame: number, onFrame: (frame: number, isPlaying: boolean) => void) {
    const { slider, speedSelect } = this;
    this.lastFrame = lastFrame;
    this.onFrame = onFrame;
    slider.max = `${lastFrame}`;
    slider.addEventListener('input', () => this.seek(slider.valueAsNumber));
    speedSelect.append(...SPEEDS.map((speed) => new Option(`${formatInteger(speed)} / s`, `${speed}`)));
    speedSelect.value = `${SPEEDS.find((speed) => speed * TARGET_DURATION_SECONDS >= lastFrame) ?? SPEEDS.at(-1)}`;
    speedSelect.addEventListener('change', () => this.timer !== undefined && this.scheduleFrame());
    const createSeekButton = (label: string, icon: string, getFrame: () => number): HTMLElement => {
      const button = createButton('', () => this.seek(getFrame()), { 'aria-label': label, title: label });
      button.append(createSvgElement('svg', { viewBox: '0 0 16 16' }, createSvgElement('path', { d: icon })));
      return button;
    };
    const buttons = createElement(
      'div',
      { class: 'buttons' },
      createSeekButton('First step', ICONS.first, () => 0),
      createSeekButton('Step back', ICONS.back, () => this.frame - 1),
      this.playButton,
      createSeekButton('Step forward', ICONS.forward, () => this.frame + 1),
      createSeekButton('Last step', ICONS.last, () => lastFrame),
    );
    const attributes = { class: 'timeline', role: 'group', 'aria-label': 'Timeline' };
    this.element = createElement('div', attributes, buttons, slider, this.counter, speedSelect);
    this.element.addEventListener('keydown', (event) => this.handleKey(event));
  }

  /** Pauses at `frame`. */
  seek(frame: number): void {
    this.stopTimer();
    this.showFrame(frame);
  }

  stopTimer(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
  }

  private togglePlayback(): void {
    if (this.timer === undefined) this.scheduleFrame();
    else this.stopTimer();
    this.showFrame(this.frame === this.lastFrame ? 0 : this.frame);
  }

  private scheduleFrame(): void {
    const speed = Number(this.speedSelect.value);
    const intervalMs = Math.max(MIN_INTERVAL_MS, 1000 / speed);
    this.stopTimer();
    this.timer = window.setTimeout(() => {
      const frame = this.frame + Math.round((speed * intervalMs) / 1000);
      if (frame < this.lastFrame) this.scheduleFrame();
      else this.stopTimer();
      this.showFrame(frame);
    }, intervalMs);
  }

  private showFrame(frame: number): void {
    const isPlaying = this.timer !== undefined;
    this.frame = Math.max(0, Math.min(this.lastFrame, frame));
    const text =
      this.frame === this.lastFrame ? 'Result' : `${formatInteger(this.frame)} of ${formatInteger(this.lastFrame - 1)}`;
    this.slider.value = `${this.frame}`;
    this.slider.ariaValueText = text;
    this.counter.textContent = text;
    this.playButton.textContent = isPlaying ? 'Pause' : 'Play';
    this.onFrame(this.frame, isPlaying);
  }

  private handleKey(event: KeyboardEvent): void {
    if (event.target === this.speedSelect || event.altKey || event.ctrlKey || event.metaKey) return;
    const frame = { ArrowLeft: this.frame - 1, ArrowRight: this.frame + 1, Home: 0, End: this.lastFrame }[event.key];
    if (frame !== undefined) this.seek(frame);
    else if (event.key === ' ' && event.target === this.slider) this.togglePlayback();
    else return;
    event.preventDefault();
  }
}
