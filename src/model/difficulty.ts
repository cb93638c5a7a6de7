export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The nominal time after which a generator keeps its best level. The rest of the free plan's 4 ms covers its last step. */
export const LEVEL_NANOS = 3_000_000;

const PERCENTAGES: Record<Difficulty, number> = { easy: 40, medium: 70, hard: 100 };

/** The greatest distance of a level of `difficulty`, where a hard one has `hardDistance`. It is at least 1. */
export const scaleDistance = (hardDistance: number, difficulty: Difficulty): number =>
  difficulty === 'hard' ? hardDistance : Math.max(1, Math.floor((hardDistance * PERCENTAGES[difficulty]) / 100));
