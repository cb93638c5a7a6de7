import type { Shape } from '../../grid/geometry.ts';
import type { View } from './view.ts';

/** A board that is parsed, and whose view's script is still loading. */
export interface PendingView {
  readonly shape: Shape;
  readonly promise: Promise<View>;
}

const viewFactories = new Map<string, (board: Shape) => View>();
/** A browser caches a failed import by URL, so a retry needs another URL. */
let failureCount = 0;

/** Creates a view with `embed-{kind}.js`, which is built from `{kind}-view.ts`. Synchronous once that has loaded. */
export function loadView(kind: string, board: Shape, shape = board): View | PendingView {
  const createView = viewFactories.get(kind);
  if (createView) return createView(board);
  const url = new URL(`embed-${kind}.js${failureCount ? `?retry=${failureCount}` : ''}`, import.meta.url);
  const promise = import(url.href).then(
    (module) => {
      viewFactories.set(kind, module.createView);
      return module.createView(board);
    },
    () => {
      failureCount++;
      throw new Error(`${url} could not be loaded`);
    },
  );
  return { shape, promise };
}
