import type { JudgeProblem } from './problem.ts';
import { curling } from './problems/curling.ts';
import { eight } from './problems/eight.ts';
import { battleCity, dungeonMaster, knightsOfNi } from './problems/mazes.ts';
import { avoidTheLakes, imagePerimeters, lakeCounting, oilDeposits } from './problems/regions.ts';
import { meteorShower, pots, primePath } from './problems/state-spaces.ts';

export const JUDGE_PROBLEMS: readonly JudgeProblem[] = [
  eight,
  imagePerimeters,
  oilDeposits,
  dungeonMaster,
  battleCity,
  lakeCounting,
  curling,
  primePath,
  knightsOfNi,
  pots,
  avoidTheLakes,
  meteorShower,
];
