import { Presets, SingleBar } from 'cli-progress';

export const createProgressBar = (): SingleBar =>
  new SingleBar({ format: '{bar} {percentage}% | {duration}s', noTTYOutput: true }, Presets.shades_classic);
