import { PALETTE } from '../../grid/svg.ts';
import { createElement } from '../dom.ts';

/** Near-black or near-white, whichever contrasts with the custom property `name`. */
const formatContrastColor = (name: string): string => `lch(from var(--${name}) clamp(8,(52 - l)*999,98) 3 270/1)`;

export const THEME_CSS = `.frame{${[
  ...Object.entries(PALETTE).map(([name, values]) => `--${name}:var(--frontier-${name},light-dark(${values}))`),
  ...['tile', 'placed'].map((name) => `--${name}-text:var(--frontier-text,${formatContrastColor(name)})`),
  `--accent-text:var(--frontier-accent-text,${formatContrastColor('accent')})`,
].join(';')}}`;

/**
 * The scheme of the default colors: that of the page's custom colors, else the page's, else the reader's. CSS alone
 * cannot tell `color-scheme: normal` from `light`.
 */
function getColorScheme(probe: Element): string {
  const { color, backgroundColor, colorScheme } = getComputedStyle(probe);
  // An unset custom color is transparent, which does not match.
  const [surfaceLightness, textLightness] = [backgroundColor, color].map(
    (text) => /^lch\(([\d.]+) 0 0\)/.exec(text)?.[1],
  );
  if (surfaceLightness) return +surfaceLightness > 50 ? 'light' : 'dark';
  if (textLightness) return +textLightness > 50 ? 'dark' : 'light';
  if (colorScheme !== 'normal') return colorScheme;
  return probe.ownerDocument.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content ?? 'light dark';
}

/** Keeps the `color-scheme` of `target` current. `probe` inherits the page's theme, and has a transition on any change. */
export function createThemeObserver(target: HTMLElement): { probe: Element; updateScheme(): void } {
  const probe = createElement('div', { class: 'probe' });
  const updateScheme = (): void => target.style.setProperty('color-scheme', getColorScheme(probe));
  probe.addEventListener('transitionend', updateScheme);
  return { probe, updateScheme };
}
